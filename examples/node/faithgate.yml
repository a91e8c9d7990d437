# Paths are relative to this file, and the command starts in this folder.
golden: cases.yml
variants:
  - name: app
    command: node pipeline.js
# The least share of cases with one of their expected_passages among those retrieved.
min-recall: 0.9
