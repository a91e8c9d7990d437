import { describe, expect, it } from 'vitest';
import {
  ANSWER,
  assistant,
  caseOf,
  gistOf,
  json,
  lines,
  llm,
  PLAIN,
  POLICY,
  QUESTION,
  read,
  retriever,
  span,
  spanId,
  step,
  system,
  TIME,
  user,
  whyNot,
} from './exports.js';

const FOUND = span(2, retriever());
const ANSWERED = span(5, llm());
const FAILED = { status: { code: 'ERROR' } };
const under = (parent) => ({ parent_id: spanId(parent) });
const calling = (name, input) => ({
  ...assistant(null),
  tool_calls: [{ id: 'c', function: { name, arguments: json(input) } }],
});
const afterTool = (name, input, content) => [
  user(QUESTION),
  calling(name, input),
  { role: 'tool', tool_call_id: 'c', content },
];

describe('the case is the same with', () => {
  it.each([
    ['a rewritten query', [span(3, llm('refund time', [user(`Rewrite: ${QUESTION}`)]))]],
    ['a grader that says yes', [span(6, llm('yes', [user(`Is this grounded? ${ANSWER}`)]))]],
    ['a grader that returns data', [span(6, llm({ grounded: true }, [user('Grade it.')]))]],
    ['two graders', [6, 7].map((number) => span(number, llm('yes', [user(`Is this right? ${ANSWER}`)])))],
    ['a guardrail', [span(6, step('GUARDRAIL')), span(7, llm('It is safe to send.'), under(6))]],
    ['a title for the chat', [span(6, llm('Refund times'), { name: 'generate_title' })]],
    ['every span exported twice', [FOUND, ANSWERED]],
    ['a call traced by two instrumentations', [span(6, llm(), under(5))]],
    ['a call that failed and was retried', [span(4, step('LLM', [user(QUESTION)]), FAILED)]],
    ['a search after the answer', [span(6, retriever(['Related articles.']))]],
    ['a root that returned a stream', [span(1, step('CHAIN', QUESTION, '<generator object chat at 0x7f00>'))]],
    [
      'a root with a structured answer',
      [span(1, step('CHAIN', { query: QUESTION }, { answer: ANSWER, sources: [1] }))],
    ],
    [
      'a root with options beside its arguments',
      [span(1, step('CHAIN', { args: [QUESTION], kwargs: { tone: 'brief' } }))],
    ],
    ['parents that form a loop', [span(1, {}, under(5))]],
    ['a tool that hands the answer back', [span(4, step('TOOL', { answer: ANSWER }, ANSWER))]],
  ])('%s', async (_, others) => {
    const spans = [FOUND, ANSWERED, ...others];
    expect([await gistOf(spans), await gistOf(spans.toReversed())]).toEqual([PLAIN, PLAIN]);
  });
});

it('judges what the app returned, and not what the model drafted', async () => {
  const root = span(1, step('CHAIN', QUESTION, ANSWER));
  expect(await gistOf([root, FOUND, span(3, llm('A draft.', [user('A template.')]))])).toEqual(PLAIN);
});

it('judges an answer that starts like code', async () => {
  const answer = 'refund(days=5) is the call to make.';
  expect((await gistOf([FOUND, span(3, llm(answer))])).answer).toBe(answer);
});

it('takes the question out of a template, and the history without the system prompt', async () => {
  const messages = [
    system('Be brief.'),
    user('Hello'),
    assistant('Hi.'),
    user(`Use this:\n${POLICY}\nNow: ${QUESTION}`),
  ];
  const { query, history } = await caseOf([FOUND, span(3, llm(ANSWER, messages))]);
  expect([query, history]).toEqual([QUESTION, [user('Hello'), assistant('Hi.')]]);
});

describe('the evidence', () => {
  it.each([
    ['what a reranker kept', [span(2, retriever(['Dropped.', POLICY])), span(3, step('RERANKER', QUESTION, [POLICY]))]],
    [
      "what a sub-agent found, and not that agent's summary",
      [
        span(2, step('TOOL', QUESTION, 'A summary.')),
        span(3, retriever(), under(2)),
        span(4, llm('A summary.'), under(2)),
      ],
    ],
    [
      'counted once when a tool passes documents on',
      [span(2, step('TOOL', QUESTION, [POLICY])), span(3, retriever(), under(2))],
    ],
    [
      'the documents of a step that is named for a search',
      [span(2, step('CHAIN', QUESTION, [POLICY]), { name: 'fetch_docs' })],
    ],
  ])('is %s', async (_, spans) => {
    expect(await gistOf([...spans, ANSWERED])).toEqual(PLAIN);
  });

  it('is read from the messages where a tool span lacks its result', async () => {
    expect(await gistOf([span(2, step('TOOL')), span(3, llm(ANSWER, afterTool('search', {}, POLICY)))])).toEqual(PLAIN);
  });

  it('keeps results in any script apart, and knows one that was escaped', async () => {
    const [refunds, delivery] = ['退款需要5天。', '配送需要5天。'];
    const escaped = json([refunds]).replace(/[^ -~]/g, (letter) => `\\u${letter.charCodeAt(0).toString(16)}`);
    const after = (result) =>
      gistOf([span(2, retriever([refunds])), span(3, llm(ANSWER, afterTool('search', {}, result)))]);
    expect([(await after(delivery)).passages, (await after(escaped)).passages]).toEqual([
      [refunds, delivery],
      [refunds],
    ]);
  });

  it('is empty when the retriever recorded an empty list', async () => {
    expect((await gistOf([span(2, retriever([])), ANSWERED])).passages).toEqual([]);
  });
});

describe('a trace is skipped', () => {
  const image = [
    user([
      { type: 'image_url', image_url: { url: 'a.png' } },
      { type: 'text', text: QUESTION },
    ]),
  ];

  it.each([
    ['no evidence', 'nothing was retrieved', [ANSWERED]],
    ['the retrieval failed', 'the retriever failed', [span(2, step('RETRIEVER', QUESTION), FAILED), ANSWERED]],
    [
      'no evidence',
      'a tool only echoed the model',
      [span(2, llm(ANSWER, afterTool('final_answer', { ANSWER }, ANSWER)))],
    ],
    ['evidence not captured', 'the retriever has no output', [span(2, step('RETRIEVER', QUESTION)), ANSWERED]],
    ['evidence not captured', 'documents are only ids', [span(2, retriever([{ id: 'd1', score: 0.9 }])), ANSWERED]],
    ['evidence not captured', 'a document is hidden', [span(2, retriever([POLICY, '__REDACTED__'])), ANSWERED]],
    [
      'evidence not captured',
      'one of two retrievers has no output',
      [FOUND, span(3, step('RETRIEVER', QUESTION)), ANSWERED],
    ],
    ['evidence not captured', 'every document is blank', [span(2, retriever([{ id: 'd1', content: '' }])), ANSWERED]],
    ['evidence not captured', 'a tool has no result', [span(2, step('TOOL', QUESTION)), ANSWERED]],
    ['evidence not captured', 'the model saw an image', [span(2, llm(ANSWER, image))]],
    ['content cut short', 'documents were cut', [span(2, retriever('[{"content": "Refunds are')), ANSWERED]],
    [
      'content cut short',
      'attributes were dropped',
      [span(2, { 'retrieval.documents.0.document.content': POLICY }, { droppedAttributesCount: 3 }), ANSWERED],
    ],
    ['content cut short', 'the answer was cut', [FOUND, span(3, llm('[{"role": "assistant", "content": "Ref'))]],
    ['content not captured', 'the call has no content', [FOUND, span(3, step('LLM'))]],
    ['content not captured', 'the answer is hidden', [FOUND, span(3, llm('__REDACTED__'))]],
    ['no answer', 'it ends on a call to a tool', [FOUND, span(3, llm(calling('search', {})))]],
    [
      'no question',
      'its input has other names',
      [span(2, step('RETRIEVER', undefined, [POLICY])), span(3, llm(ANSWER, { a: 1, b: 2 }))],
    ],
    [
      'no answer',
      'a rewritten query is its only text',
      [span(1, llm('refund time'), { end_time: TIME }), FOUND, span(3, llm({ antwort: ANSWER }))],
    ],
    ['no model call', 'it is a health check', [span(1, { 'http.route': '/health' })]],
    ['the request failed', 'its root failed', [span(1, {}, FAILED), FOUND, ANSWERED]],
    ['too large', 'its evidence is vast', [span(2, retriever(['word '.repeat(500_000)])), ANSWERED]],
    ['too many spans', 'many requests share its id', Array.from({ length: 5001 }, (_, n) => span(n + 1, {}))],
  ])('for "%s" when %s', async (reason, _, spans) => {
    expect(await whyNot(spans)).toBe(reason);
  });
});

describe('fields', () => {
  const custom = [
    span(1, {
      'app.asked': QUESTION,
      'app.said': ANSWER,
      'app.engine': 'small',
      'app.turns': json([user('Hi'), assistant('Hello.')]),
    }),
    span(2, step('CHAIN', undefined, { found: [{ words: POLICY }] }), { name: 'kb' }),
  ];
  const fields = {
    query: 'app.asked',
    answer: 'app.said',
    passages: 'kb.output.found[].words',
    history: 'app.turns',
    model: 'app.engine',
  };

  it("name attributes, and paths in a named span's output", async () => {
    expect(await gistOf(custom, { fields })).toEqual(PLAIN);
    expect(await caseOf(custom, { fields })).toMatchObject({
      history: [user('Hi'), assistant('Hello.')],
      trace: { model: 'small' },
    });
  });

  it('are named when nothing is at their path', async () => {
    const files = { 'a.jsonl': lines(custom) };
    await expect(read(files, { fields: { ...fields, passages: 'kb.output.hits' } })).rejects.toThrow(
      '"fields" takes passages from "kb.output.hits"',
    );
  });

  it('can take the whole prompt for the evidence', async () => {
    const spans = [span(2, llm(ANSWER, [system(POLICY), user(QUESTION)]))];
    expect(await whyNot(spans)).toBe('no evidence');
    expect(await gistOf(spans, { fields: { passages: 'prompt' } })).toEqual(PLAIN);
  });

  it("name a row's columns", async () => {
    const row = { nr: 7, wann: TIME, llm: 'small', frage: QUESTION, antwort: ANSWER, treffer: [{ inhalt: POLICY }] };
    const names = {
      id: 'nr',
      time: 'wann',
      model: 'llm',
      query: 'frage',
      answer: 'antwort',
      passages: 'treffer[].inhalt',
    };
    expect(await gistOf([row], { fields: names })).toEqual(PLAIN);
    expect((await caseOf([row], { fields: names })).trace).toMatchObject({ id: '7', time: TIME, model: 'small' });
  });
});
