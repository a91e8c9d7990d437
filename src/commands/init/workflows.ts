import { ACTION } from '../../version.js';
import type { Host } from './host.js';

/** The commit status that the action sets under `post`. */
export const FORK_STATUS = 'faithgate/verdict';

/** The parts of a workflow that depend on where it runs. */
interface HostSteps {
  runner: string;
  checkout: string;
  uploadReports: string;
  uploadPage: string;
  downloadForkReport: string;
}

const uploadReports = (
  version: string,
  more = '',
): string => `      # On the base branch, this keeps the base after the Actions cache has dropped it.
      - uses: actions/upload-artifact@${version}
        if: \${{ !cancelled() }}
        with:
          name: faithgate
          path: |
            .faithgate/report.*
            .faithgate/junit.xml
          include-hidden-files: true
${more}`;

const STEPS: Readonly<Record<Host, HostSteps>> = {
  github: {
    runner: 'ubuntu-latest',
    checkout: 'actions/checkout@v7',
    uploadReports: uploadReports('v7', '          overwrite: true # Or a re-run leaves two.\n'),
    uploadPage: `      # Unzipped, the page opens in the browser. The comment links to it.
      - uses: actions/upload-artifact@v7
        if: \${{ !cancelled() }}
        with:
          path: .faithgate/report.html
          archive: false
          include-hidden-files: true
          overwrite: true
`,
    downloadForkReport: `      - uses: actions/download-artifact@v8
        # The next step tells the pull request when there is no report.
        continue-on-error: true
        with:
          name: faithgate
          path: \${{ runner.temp }}/fork
          run-id: \${{ github.event.workflow_run.id }}
          github-token: \${{ github.token }}`,
  },
  // Enterprise Server has no hosted runners, and the artifact actions refuse to run there from version 4 on.
  'enterprise-server': {
    runner: 'self-hosted',
    checkout: 'actions/checkout@v4',
    uploadReports: uploadReports('v3-node20'),
    uploadPage: '',
    downloadForkReport: `      # The runner needs GitHub's CLI.
      - run: gh run download "$RUN" --repo "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY" --name faithgate --dir "$RUNNER_TEMP/fork"
        # The next step tells the pull request when there is no report.
        continue-on-error: true
        env:
          RUN: \${{ github.event.workflow_run.id }}
          GH_ENTERPRISE_TOKEN: \${{ github.token }}`,
  },
};

export function workflowTemplate(branch: string, host: Host): string {
  const steps = STEPS[host];
  return `name: faithgate

on:
  pull_request:
    # "edited" covers a change of base branch, and the last two cover the override label.
    types: [opened, synchronize, reopened, edited, labeled, unlabeled]
  merge_group:
  # Runs on the base branch leave the report that pull requests are compared with, and a warm cache.
  push:
    branches: [${JSON.stringify(branch)}]
  workflow_dispatch:

permissions:
  actions: read # To find the base, and to link to the uploaded page.
  contents: read
  pull-requests: write

concurrency:
  group: faithgate-\${{ github.ref }}
  cancel-in-progress: \${{ github.event_name == 'pull_request' }}

jobs:
  faithgate:
    runs-on: ${steps.runner}
    steps:
      - uses: ${steps.checkout}
      # If a variant runs your pipeline, install its dependencies here.
      - uses: ${ACTION}
        with:
          anthropic-api-key: \${{ secrets.ANTHROPIC_API_KEY }}
          # A pull request with this label may be merged although it is worse.
          override-label: worse-on-purpose
          # Once faithgate.yml is merged, this keeps a pull request from loosening its own gate:
          # config-from: base
${steps.uploadReports}${steps.uploadPage}`;
}

export function forkWorkflowTemplate(host: Host): string {
  const steps = STEPS[host];
  return `# A fork's run has no key and cannot comment. This workflow follows it, from the default branch: Claude judges the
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
    runs-on: ${steps.runner}
    steps:
      - uses: ${steps.checkout}
${steps.downloadForkReport}
      - uses: ${ACTION}
        with:
          post: \${{ runner.temp }}/fork/report.json
          anthropic-api-key: \${{ secrets.ANTHROPIC_API_KEY }}
          override-label: worse-on-purpose
          max-cost: 2 # US dollars, for each run of a fork.
${steps.uploadPage}
  # Your own branches and the merge queue have been judged already. They get the same status, so that it can be required.
  own:
    if: >-
      (github.event.workflow_run.event == 'pull_request' || github.event.workflow_run.event == 'merge_group') &&
      github.event.workflow_run.head_repository.full_name == github.repository &&
      github.event.workflow_run.actor.login != 'dependabot[bot]' &&
      github.event.workflow_run.conclusion != 'cancelled'
    runs-on: ${steps.runner}
    steps:
      - run: >-
          curl --fail --silent --show-error "$GITHUB_API_URL/repos/$GITHUB_REPOSITORY/statuses/$COMMIT"
          --header "Authorization: token $TOKEN"
          --data "{\\"context\\": \\"${FORK_STATUS}\\", \\"state\\": \\"$STATE\\", \\"target_url\\": \\"$RUN\\"}"
        env:
          TOKEN: \${{ github.token }}
          COMMIT: \${{ github.event.workflow_run.head_sha }}
          STATE: \${{ github.event.workflow_run.conclusion == 'success' && 'success' || 'failure' }}
          RUN: \${{ github.event.workflow_run.html_url }}
`;
}
