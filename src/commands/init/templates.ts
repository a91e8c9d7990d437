import { ACTION, SCHEMAS_URL } from '../../version.js';

export interface Found {
  /** The golden set's files, as the config names them. */
  golden: readonly string[];
  /** What the cases lack for a run on recorded answers. */
  lacks: 'nothing' | 'answers' | 'passages';
}

const quoted = (text: string): string => (/^[a-z][\w./-]*$/i.test(text) ? text : JSON.stringify(text));

const STARTING_POINT = {
  nothing: 'Until you set "variants", the answers recorded in the golden set are judged.',
  answers: 'The cases have no answers, so until you set "variants", Claude answers with a built-in prompt.',
  passages: 'The cases have no passages, so nothing can run until you set a pipeline or a retriever.',
};

export const configTemplate = ({
  golden,
  lacks,
}: Found): string => `# yaml-language-server: $schema=${SCHEMAS_URL}/config.json

golden:
${golden.map((path) => `  - ${quoted(path)}`).join('\n')}

# ${STARTING_POINT[lacks]}
# To gate what a pull request really changes, plug in your own system or prompt:
#
# variants:
#   # Reads {"id", "query", "k"} as JSON Lines; prints {"id", "answer", "passages"} for each.
#   - name: app
#     command: python eval/pipeline.py
#   # A file with {{query}} and {{context}} in it; Claude answers with it.
#   - name: support-prompt
#     prompt: prompts/answer.md

# The least mean score, and the least score of any one answer. A score is the share of claims that the passages support.
threshold: 0.85
min-case-score: 0.7

# Fail on a significant drop against the base branch. Turn this on once the workflow has run there.
# max-regression: 0.02
`;

export const GOLDEN_TEMPLATE = `# yaml-language-server: $schema=${SCHEMAS_URL}/golden.json
# Model-written sample cases: replace them with your own.
# To see the gate turn red, change "30 days" to "90 days" in the first answer.
cases:
  - id: return-window
    query: How long do I have to return an item?
    passages:
      - id: returns.md
        text: Items can be returned within 30 days of delivery. Refunds go to the original payment method.
    answer: Items can be returned within 30 days of delivery.

  - id: shipping-cost
    query: How much is shipping?
    passages:
      - id: shipping.md
        text: Standard shipping costs $5. Orders over $50 ship free. Express shipping costs $15.
    answer: Standard shipping costs $5, and orders over $50 ship free.

  - id: reset-password
    query: How do I reset my password?
    passages:
      - id: account.md
        text: To reset your password, choose "Forgot password" on the sign-in page. The reset link expires after one hour.
    answer: Choose "Forgot password" on the sign-in page. The reset link expires after one hour.

  - id: gift-cards
    query: Do you sell gift cards?
    passages:
      - id: shipping.md
        text: Standard shipping costs $5. Orders over $50 ship free. Express shipping costs $15.
    answerable: false # The passages do not say, so refusing is the right answer.
    answer: I don't know.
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
      - uses: actions/upload-artifact@v7
        if: \${{ !cancelled() }}
        with:
          name: faithgate
          path: |
            .faithgate/report.*
            .faithgate/junit.xml
          include-hidden-files: true
`;
