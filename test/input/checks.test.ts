// The checks that every source's answer and evidence go through.
import { describe, expect, it } from 'vitest';
import { withoutReasoning } from '../../src/input/answer.js';
import { arePiecesOfAnswer, documentsInToolResult, inWords, isNameOnly } from '../../src/input/evidence.js';
import { isErrorText, reportedFailure } from '../../src/input/failure.js';
import { askForMapping, findPaths } from '../../src/input/outline.js';
import { fromPlain } from '../../src/input/value.js';

const ANSWER = 'Books can be borrowed for 21 days.';
const json = JSON.stringify;

describe('reasoning', () => {
  it.each([
    `<think>\nMost allow 14.\n</think>\n\n${ANSWER}`,
    `<Thinking>Most allow 14.</Thinking>${ANSWER}`,
    `Most allow 14.\n</think>\n${ANSWER}`,
    `<think>One.</think><think>Two.</think> ${ANSWER}`,
    `[THINK]Most allow 14.[/THINK]${ANSWER}`,
    `◁think▷Most allow 14.◁/think▷${ANSWER}`,
    `<|channel|>analysis<|message|>14?<|end|><|start|>assistant<|channel|>final<|message|>${ANSWER}<|return|>`,
    `<details type="reasoning" done="true">\n<summary>Thought</summary>\n> 14?\n</details>\n${ANSWER}`,
    `<think>14?</think>\n<answer>${ANSWER}</answer>`,
    `<s>[INST] Loans last 21 days. How long? [/INST] ${ANSWER}</s>`,
    `${ANSWER}<|im_end|>\n`,
    `Thought: I know enough.\nFinal Answer: ${ANSWER}`,
    `${ANSWER}\n<reasoning>The passage says so.</reasoning>`,
  ])('is left out of %j', (text) => expect(withoutReasoning(text)).toBe(ANSWER));

  it('leaves nothing of an answer that ended while the model thought', () => {
    expect(withoutReasoning('<think>Most libraries allow')).toBe('');
  });

  it.each([
    ` ${ANSWER}\n`,
    'The model wraps its thoughts in <think> and </think> tags.',
    'Strike it out with <s>old</s>',
    'It prints:\n```\n<think>steps</think>\n```',
    'It is 21 days.\n<think> is the tag to look for.',
  ])('is not found in %j', (text) => expect(withoutReasoning(text)).toBe(text));
});

describe('a reported failure', () => {
  it.each([
    [{ error: 'index closed' }, 'index closed'],
    [{ error: { code: 500, message: 'index closed' } }, 'index closed'],
    [{ errors: [{ message: 'index closed' }] }, 'index closed'],
    [{ error: true, message: 'index closed' }, 'index closed'],
    [{ code: 102, message: 'index closed' }, 'index closed ("code" is "102")'],
    [{ statusCode: 503 }, '"status_code" is "503"'],
    [{ status: 'FAILED' }, '"status" is "FAILED"'],
    [{ success: false }, '"success" is "false"'],
  ])('is found in %j', (reply, why) => expect(reportedFailure(fromPlain(reply))).toBe(why));

  it.each([
    ...['ok', 'None', '', '{}', false, 0, null, {}, [], { code: 0 }, { code: 200, message: 'OK' }].map((error) => ({
      error,
    })),
    { code: 0, message: 'Here is your answer' },
    { code: 1, msg: 'success' },
    { status: 'completed', success: true },
  ])('is not found in %j', (reply) => expect(reportedFailure(fromPlain(reply))).toBeUndefined());

  it('may stand in the place of the answer, unless the question or a passage is about it', () => {
    expect(isErrorText('**ERROR**: search index is closed', ['How long?', 'An error is rare.'])).toBe(true);
    expect(isErrorText('RateLimitError: 429', ['How long?'])).toBe(true);
    expect(isErrorText('TypeError: x is thrown when x is null.', ['What is a TypeError?'])).toBe(false);
    expect(isErrorText('Error: E42 means a jam.', ['The display shows "Error E42".'])).toBe(false);
    expect(isErrorText('Errors are logged.', [])).toBe(false);
  });
});

describe('evidence', () => {
  it.each([
    'loans-2026.pdf',
    'Library Handbook 2026.docx, p. 3',
    'docs/loans.md#renewals',
    'https://example.com/loans?x=1',
    's3://bucket/loans',
    '[Loans](https://example.com)',
    'fees.pdf, policy.pdf',
    'doc_12',
    '0af76519-16cd-43dd-8448-eb211c80319c',
  ])('is not the name %j', (text) => expect(isNameOnly(text)).toBe(true));

  it.each([ANSWER, '21 days', '9:00-17:00', '42', '24/7', '01/02/2026', 'Fees are in fees.pdf', 'loans.pdf: 21 days'])(
    'may be %j',
    (text) => expect(isNameOnly(text)).toBe(false),
  );

  it('is not the pieces of the answer that a citation marks, though an answer may quote a passage whole', () => {
    const passages = [{ text: ANSWER }];
    expect(arePiecesOfAnswer(passages, ANSWER, 'citations[].generatedResponsePart.textResponsePart')).toBe(true);
    expect(arePiecesOfAnswer([{ text: '21 days', metadata: { start: '26' } }], ANSWER, 'marks')).toBe(true);
    expect(arePiecesOfAnswer(passages, ANSWER, 'documents')).toBe(false);
  });

  it('is the words of JSON within JSON', () => {
    const inner = '{"hits": [{"text": "\\u0442\\u0440\\u0438"}]}';
    expect(inWords(json({ result: inner }))).toBe('{"result":{"hits":[{"text":"три"}]}}');
    expect(inWords(json(inner))).toBe('{"hits":[{"text":"три"}]}');
    expect(inWords(json({ result: "[{'text': 'three'}]" }))).toBe('{"result":[{"text":"three"}]}');
    expect(inWords(`Found: ${inner}`)).toBe('Found: {"hits": [{"text": "три"}]}');
    for (const text of [inner, '{"a": "1\\n2",  "b": 1.10}', 'Write \\u00e9 for é.']) expect(inWords(text)).toBe(text);
  });

  it('is each document that a tool lists, and any other result whole', () => {
    const result = (value) => ({ id: 'search', text: json(value), metadata: { tool: 'search' } });
    expect(documentsInToolResult(result({ results: [{ id: 'a', text: ANSWER }] }))).toEqual([
      { id: 'a', text: ANSWER },
    ]);
    expect(documentsInToolResult(result([{ order: 'A7' }]))).toEqual([result([{ order: 'A7' }])]);
  });
});

describe('a request for a mapping', () => {
  const reply = {
    output: { text: `${ANSWER} Late returns are free.` },
    citations: [{ generatedResponsePart: { text: ANSWER }, retrievedReferences: [] }],
    sources: ['loans.pdf'],
  };
  const request = { setting: 'reply', found: findPaths([fromPlain(reply)]), missing: ['answer', 'passages'] } as const;

  it('lists each path with a sample, and proposes neither names nor pieces of the answer', () => {
    expect(askForMapping(request)).toMatchInlineSnapshot(`
      "Found:
        output.text: "Books can be borrowed for 21 days. Late returns are free."
        citations[].generatedResponsePart.text: "Books can be borrowed for 21 days."
        citations[].retrievedReferences: (empty)
        sources: "loans.pdf" (only names or links, which are no evidence)
      Replace each PATH in this line and put it in the config, or set "reply" to a JavaScript module:
        reply: {answer: output.text, passages: PATH}"
    `);
  });

  it("can withhold users' words", () => {
    expect(askForMapping({ ...request, withholdsText: true })).not.toMatch(/borrowed|loans/);
  });
});
