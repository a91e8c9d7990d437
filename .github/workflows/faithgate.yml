# The action as it stands in this commit, on the golden set in golden/.
name: faithgate

on:
  pull_request:
    types: [opened, synchronize, reopened, edited]
  merge_group:
  # Runs on the base branch leave the report that pull requests are compared with, and a warm cache.
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  actions: read
  contents: read
  pull-requests: write

concurrency:
  group: faithgate-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  faithgate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: ./
        with:
          anthropic-api-key: ${{ secrets.ANTHROPIC_API_KEY }}
          on-missing-key: offline
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: faithgate
          path: |
            .faithgate/report.*
            .faithgate/junit.xml
          include-hidden-files: true
          overwrite: true
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          path: .faithgate/report.html
          archive: false
          include-hidden-files: true
          overwrite: true
