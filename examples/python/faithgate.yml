# Paths are relative to this file, and the command starts in this folder.
golden: cases.yml
variants:
  - name: app
    command: python3 pipeline.py
# The least share of cases with one of their expected_passages among those retrieved.
min-recall: 0.9
