// Apps often log something in the place of the answer or the documents. Judging that would make any day look the same.
import { describe, expect, it } from 'vitest';
import {
  ANSWER,
  caseOf,
  gistOf,
  json,
  llm,
  PLAIN,
  POLICY,
  QUESTION,
  retriever,
  span,
  step,
  user,
  whyNot,
} from './exports.js';

const OTHER = 'Exchanges are free for thirty days after the purchase.';
const asked = (context) => llm(ANSWER, [user(`Context:\n${context}\nQuestion: ${QUESTION}`)]);
const trace = (documents, call = llm(), root = step('CHAIN', QUESTION)) => [
  span(1, root),
  span(2, retriever(documents)),
  span(3, call),
];

describe("the answer is the model's", () => {
  it.each([
    'None',
    'null',
    { message: 'ok', status: 200 },
    '<llama_index.core.base.response.schema.StreamingResponse object>',
    ['data: {"delta":"Refunds"}\n\n', 'data: {"delta":" take"}\n\n'],
    "StopEvent(result=AgentOutput(response=ChatMessage(role='assistant', additional_kw...",
    'Refunds take fi...',
    'Refunds take fi',
  ])('when the app logged %j', async (output) => {
    expect(await gistOf(trace([POLICY], llm(), step('CHAIN', QUESTION, output)))).toEqual(PLAIN);
  });

  it.each([
    `assistant: ${ANSWER}`,
    `<think>Nine days, perhaps.</think>\n${ANSWER}`,
    `Thought: I know now.\nFinal Answer: ${ANSWER}`,
    `\`\`\`json\n${json({ answer: ANSWER })}\n\`\`\``,
  ])('without the wrapping of %j', async (output) => {
    expect(await gistOf(trace([POLICY], llm(output)))).toEqual(PLAIN);
  });

  it('when a long text only begins like a printed object', async () => {
    const answer = `a='${'x'.repeat(3000)}${"' b=c".repeat(40_000)} is the setting.`;
    expect((await gistOf(trace([POLICY], llm(answer)))).answer).toBe(answer);
  });

  it('when it begins like code', async () => {
    const answer = 'Client(timeout=5) sets the limit.';
    expect((await gistOf(trace([POLICY], llm(answer)))).answer).toBe(answer);
  });
});

describe('a retriever', () => {
  it.each([
    ['None'],
    ['Retrieved 3 documents'],
    [['doc-1', 'kb/refunds.md']],
    [['<NodeWithScore object at 0x7f>']],
    [{ num_results: 3, query: QUESTION }],
    [{ doc_ids: ['doc-1'], top_score: 0.8 }],
  ])('that logged only %j gives no evidence, unless the prompt marks it', async (output) => {
    expect(await whyNot(trace(output))).toBe('evidence not captured');
    expect(await gistOf(trace(output, asked(POLICY)))).toEqual(PLAIN);
  });

  it.each([POLICY.slice(0, 25), `${POLICY.slice(0, 23)}...`])('that logged the start %j gives way', async (start) => {
    expect(await gistOf(trace([start], asked(POLICY)))).toEqual(PLAIN);
  });

  it('loses the documents that the model was not sent', async () => {
    expect(await gistOf(trace([POLICY, OTHER], asked(POLICY)))).toEqual(PLAIN);
  });

  it('keeps them all when the prompt holds a part of one', async () => {
    const { passages } = await gistOf(trace([POLICY, OTHER], asked(`${POLICY}\n${OTHER.slice(0, 45)}`)));
    expect(passages).toEqual([POLICY, OTHER]);
  });

  it("keeps a document's second long field", async () => {
    const answer = POLICY.repeat(8);
    expect((await caseOf(trace([{ text: 'Refunds?', answer }]))).passages).toEqual([
      { id: 'P1', text: 'Refunds?', metadata: { answer } },
    ]);
  });
});
