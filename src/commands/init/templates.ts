import { SCHEMAS_URL } from '../../version.js';

export interface ConfigSeed {
  /** The golden set's files, as the config names them. */
  golden: readonly string[];
  /** What the cases lack for a run on recorded answers. */
  lacks: 'nothing' | 'answers' | 'passages';
}

const quoted = (text: string): string => (/^[a-z][\w./-]*$/i.test(text) ? text : JSON.stringify(text));

const STARTING_POINT = {
  nothing: 'Until you set "variants", the answers recorded in the golden set are judged.',
  answers: 'The cases have no answers, so nothing can run until you set "variants".',
  passages: 'The cases have no passages, so nothing can run until you set a pipeline or a retriever.',
};

export const configTemplate = ({
  golden,
  lacks,
}: ConfigSeed): string => `# yaml-language-server: $schema=${SCHEMAS_URL}/config.json

golden:
${golden.map((path) => `  - ${quoted(path)}`).join('\n')}

# ${STARTING_POINT[lacks]}
# To gate what a pull request really changes, plug in your own system or prompt:
#
# variants:
#   # Reads {"id", "query", "k"} as JSON Lines; prints {"id", "answer", "passages"} for each.
#   - name: app
#     command: python eval/pipeline.py
#   # Or the endpoint that you have already: what to send, and where its reply has the answer and the passages.
#   # - name: api
#   #   url: http://localhost:8000/ask
#   #   body: {question: "{{query}}"}
#   #   reply: {answer: answer, passages: sources}
#   # A file with {{query}} and {{context}} in it; Claude answers with it.
#   - name: support-prompt
#     prompt: prompts/answer.md

# Fail a pull request that breaks a case, or is significantly worse than the base branch on any measure.
policy: no-worse

# Limits hold whatever the base does. This is the least mean score: the share of claims that the passages support.
threshold: 0.85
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
