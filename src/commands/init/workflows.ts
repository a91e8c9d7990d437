import { ACTION } from '../../version.js';

/** The commit status that the action sets under `post`. */
export const FORK_STATUS = 'faithgate/verdict';

const UPLOAD_PAGE = `      # Unzipped, the page opens in the browser. The comment links to it.
      - uses: actions/upload-artifact@v7
        if: \${{ !cancelled() }}
        with:
          path: .faithgate/report.html
          archive: false
          include-hidden-files: true
`;

export const workflowTemplate = (branch: string): string => `name: faithgate

on:
  pull_request:
  merge_group:
  # Runs on the base branch leave the report that pull requests are compared with, and a warm cache.
  push:
    branches: [${JSON.stringify(branch)}]
  # The Actions cache drops what is unused for seven days.
  schedule:
    - cron: "23 4 * * 1,4"
  workflow_dispatch:

permissions:
  actions: read # To check who saved the base, and to link to the uploaded page.
  contents: read
  pull-requests: write

concurrency:
  group: faithgate-\${{ github.ref }}
  cancel-in-progress: \${{ github.event_name == 'pull_request' }}

jobs:
  faithgate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      # If a variant runs your pipeline, install its dependencies here.
      - uses: ${ACTION}
        with:
          anthropic-api-key: \${{ secrets.ANTHROPIC_API_KEY }}
          # Without the secret, as on a fork, the weaker offline judge stands in and the comment says so.
          # Remove this line to make a missing key fail the job.
          on-missing-key: offline
          # Once faithgate.yml is merged, this keeps a pull request from loosening its own gate:
          # config-from: base
      - uses: actions/upload-artifact@v7
        if: \${{ !cancelled() }}
        with:
          name: faithgate
          path: |
            .faithgate/report.*
            .faithgate/junit.xml
          include-hidden-files: true
${UPLOAD_PAGE}`;

export const FORK_WORKFLOW_TEMPLATE = `# A fork's run has no key and cannot comment. This workflow follows it, from the default branch: Claude judges the
# answers in its report, and the verdict is posted as a comment and as the commit status "${FORK_STATUS}".
# It has your secrets, so it must never check out or run the fork's code.
name: faithgate for forks

on:
  workflow_run:
    workflows: [faithgate]
    types: [completed]

permissions:
  actions: read
  contents: read
  pull-requests: write
  statuses: write

concurrency:
  group: faithgate-forks-\${{ github.event.workflow_run.head_repository.id }}-\${{ github.event.workflow_run.head_sha }}

jobs:
  # Dependabot's runs have no key either.
  fork:
    if: >-
      github.event.workflow_run.event == 'pull_request' &&
      (github.event.workflow_run.head_repository.full_name != github.repository ||
      github.event.workflow_run.actor.login == 'dependabot[bot]')
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v8
        # The next step tells the pull request when there is no report.
        continue-on-error: true
        with:
          name: faithgate
          path: \${{ runner.temp }}/fork
          run-id: \${{ github.event.workflow_run.id }}
          github-token: \${{ github.token }}
      - uses: ${ACTION}
        with:
          post: \${{ runner.temp }}/fork/report.json
          anthropic-api-key: \${{ secrets.ANTHROPIC_API_KEY }}
          max-cost: 2 # US dollars, for each run of a fork.
${UPLOAD_PAGE}
  # Your own branches and the merge queue have been judged already. They get the same status, so that it can be required.
  own:
    if: >-
      (github.event.workflow_run.event == 'pull_request' || github.event.workflow_run.event == 'merge_group') &&
      github.event.workflow_run.head_repository.full_name == github.repository &&
      github.event.workflow_run.actor.login != 'dependabot[bot]' &&
      github.event.workflow_run.conclusion != 'cancelled'
    runs-on: ubuntu-latest
    steps:
      - run: gh api "repos/$GITHUB_REPOSITORY/statuses/$COMMIT" -f context=${FORK_STATUS} -f state="$STATE" -f target_url="$RUN"
        env:
          GH_TOKEN: \${{ github.token }}
          COMMIT: \${{ github.event.workflow_run.head_sha }}
          STATE: \${{ github.event.workflow_run.conclusion == 'success' && 'success' || 'failure' }}
          RUN: \${{ github.event.workflow_run.html_url }}
`;
