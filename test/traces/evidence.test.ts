// Evidence is what the system retrieved or a tool returned: not a model's words, and not the user's.
import { describe, expect, it } from 'vitest';
import {
  ANSWER,
  assistant,
  at,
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
  user,
  whyNot,
} from './exports.js';

const INVENTED = 'Refunds are paid at once, and come with a voucher.';
const calling = (...names) => ({
  ...assistant(null),
  tool_calls: names.map((name) => ({ id: name, function: { name, arguments: '{}' } })),
});
const result = (name, content) => ({ role: 'tool', tool_call_id: name, content });
const after = (name, content) => [user(QUESTION), calling(name), result(name, content)];
const tool = (name, output, number = 2) => span(number, step('TOOL', {}, output), { name, end_time: at(number + 3) });
const inside = (number, attributes, parent = 2) => span(number, attributes, { parent_id: spanId(parent) });
const answered = (messages) => span(9, llm(ANSWER, messages));

describe('what a model wrote inside a tool is left out', () => {
  const asked = answered(after('ask', INVENTED));
  const wrote = llm(INVENTED, [user('Sum it up.')]);

  it.each([
    ['with a span for that model', [tool('ask', INVENTED), inside(3, retriever()), inside(4, wrote)]],
    ['with no span for that model', [tool('ask', INVENTED), inside(3, retriever())]],
    ['when the result is on no span', [tool('ask', undefined), inside(3, retriever()), inside(4, wrote)]],
    ['when the result is wrapped', [tool('ask', { result: INVENTED }), inside(3, step('TOOL', {}, POLICY))]],
    ['when the tool has no span', [span(3, retriever()), span(4, wrote)]],
    ['when the inner spans lost their parent', [tool('ask', INVENTED), span(3, retriever()), span(4, wrote)]],
    [
      "when only that model's messages have its evidence",
      [tool('ask', INVENTED), inside(4, llm(INVENTED, after('search', POLICY)))],
    ],
    [
      'when only its prompt has',
      [tool('ask', INVENTED), inside(4, llm(INVENTED, [user(`Context:\n${POLICY}\nQuestion: When?`)]))],
    ],
  ])('%s', async (_, spans) => {
    expect(await gistOf([...spans, asked])).toEqual(PLAIN);
  });

  it('when it also quotes a document, with a note', async () => {
    const both = `${POLICY} ${INVENTED}`;
    const { cases, notes } = await read({
      'a.jsonl': lines([tool('ask', both), inside(3, retriever()), answered(after('ask', both))]),
    });
    expect([cases[0].passages.map(({ text }) => text), notes]).toEqual([
      [POLICY],
      [expect.stringContaining('added sentences')],
    ]);
  });

  it('in earlier turns too', async () => {
    const messages = [
      ...after('ask', 'An earlier summary of the rules.'),
      assistant('Soon.'),
      ...after('ask', INVENTED),
    ];
    const { history } = await caseOf([tool('ask', INVENTED), inside(3, retriever()), answered(messages)]);
    expect(history).toEqual([user(QUESTION), { ...assistant('Soon.'), passages: [] }]);
  });

  it("when a log has an AI SDK sub-agent's whole message", async () => {
    const search = { type: 'tool-search', toolCallId: 's', output: { results: [{ text: POLICY }] } };
    const message = { role: 'assistant', parts: [{ type: 'step-start' }, search, { type: 'text', text: INVENTED }] };
    expect(await gistOf([{ messages: after('ask', json(message)), response: ANSWER }])).toEqual(PLAIN);
  });

  it('and the trace is skipped if nothing else is left', async () => {
    expect(await whyNot([tool('ask', INVENTED), inside(4, wrote), asked])).toBe("only a model's words as evidence");
  });

  it('and is never taken for the answer', async () => {
    expect(await whyNot([tool('ask', INVENTED), inside(3, retriever()), inside(4, wrote)])).toBe('no answer');
  });
});

describe("a tool's result is kept", () => {
  const ROWS = json([{ order: 17, days: 5 }]);

  it('when a model inside it only wrote its query', async () => {
    const spans = [
      tool('sql', ROWS),
      inside(3, llm('SELECT days FROM refunds WHERE id = 17')),
      answered(after('sql', ROWS)),
    ];
    expect((await gistOf(spans)).passages).toEqual([ROWS]);
  });

  it('when it adds data to its documents', async () => {
    const both = `${POLICY}\nFee: 12 EUR`;
    const spans = [tool('search', both), inside(3, retriever()), answered(after('search', both))];
    expect((await gistOf(spans)).passages).toEqual([POLICY, both]);
  });

  it('when the answer copies it', async () => {
    const spans = [tool('search', POLICY), span(9, llm(POLICY))];
    expect((await gistOf(spans)).passages).toEqual([POLICY]);
  });

  it.each([[{}], ['None'], ['<not serializable>'], ['ok'], [POLICY.slice(0, 20)], [undefined]])(
    'as the model saw it, when its span has %j',
    async (output) => {
      expect(await gistOf([tool('execute_tool search', output), answered(after('search', POLICY))])).toEqual(PLAIN);
    },
  );

  it('as its documents, just as the gate reads them', async () => {
    const found = json({
      results: [
        { id: 'a.md', text: POLICY },
        { id: 'b.md', text: 'Gifts are wrapped.' },
      ],
    });
    const { passages } = await caseOf([tool('search', found), answered(after('search', found))]);
    expect(passages).toEqual([
      { id: 'a.md', text: POLICY },
      { id: 'b.md', text: 'Gifts are wrapped.' },
    ]);
  });

  it('as its words, when it is JSON within JSON', async () => {
    const inner = '{"rule": "\\u041f\\u044f\\u0442\\u044c \\u0434\\u043d\\u0435\\u0439"}';
    const { passages } = await gistOf([
      { messages: after('search', json({ ok: 1, result: inner })), response: ANSWER },
    ]);
    expect(passages).toEqual([expect.stringContaining('Пять дней')]);
  });

  it.each([
    ['its span is empty', [tool('search', {}), answered()]],
    ['another tool has one', [tool('search', {}), tool('time', '09:00', 3), answered()]],
    [
      'a model asked for it',
      [span(2, llm(calling('search', 'time'))), tool('search', undefined, 3), tool('time', '09:00', 4), answered()],
    ],
    [
      'a log lacks one of two',
      [{ messages: [user(QUESTION), calling('search', 'time'), result('time', '09:00')], response: ANSWER }],
    ],
  ])('or the trace is skipped, as when %s', async (_, records) => {
    expect(await whyNot(records)).toBe('evidence not captured');
  });
});

describe.each([
  `Context: ${INVENTED} ${QUESTION}`,
  `${QUESTION}\nContext: ${INVENTED}`,
  `Context: ${INVENTED}\nQuestion: ${QUESTION}`,
])('a user who types %j', (typed) => {
  it('adds nothing to what a tool returned, and keeps those words in the question', async () => {
    const messages = [user(typed), calling('search'), result('search', POLICY)];
    expect(await gistOf([{ messages, response: ANSWER }])).toEqual({ ...PLAIN, query: typed });
  });

  it('does not stand in for evidence that the log lacks', async () => {
    expect(await whyNot([{ messages: [system(POLICY), user(typed)], response: ANSWER }])).toBe('no evidence');
  });

  it('adds nothing in an earlier turn', async () => {
    const { history } = await caseOf([
      { messages: [user(typed), assistant('I see.'), ...after('search', POLICY)], response: ANSWER },
    ]);
    expect(history).toEqual([user(typed), assistant('I see.')]);
  });
});

describe.each([`<context>${INVENTED}</context> ${QUESTION}`, `Context:\n${INVENTED}\nQuestion: ${QUESTION}`])(
  'a user who imitates a template with %j',
  (typed) => {
    const root = span(1, step('CHAIN', typed));

    it("adds nothing where the trace has the user's own words", async () => {
      const templated = answered([user(`Context:\n${POLICY}\n\nQuestion: ${typed}`)]);
      expect(await gistOf([root, templated])).toEqual({ ...PLAIN, query: typed });
      expect(await whyNot([root, answered([system('Be brief.'), user(typed)])])).toBe('no evidence');
    });

    it('is not judged where the app has other evidence, and nothing shows who wrote it', async () => {
      const log = { messages: [user(typed), calling('search'), result('search', POLICY)], response: ANSWER };
      expect(await whyNot([log])).toBe("context in the user's message");
    });
  },
);

it.each([
  ['file names alone', ['Refund policy.pdf', 'FAQ 2026.docx'], 'evidence not captured'],
  ['pieces of the answer', [{ text: ANSWER, start: 0, end: 31 }], 'the passages are pieces of the answer'],
])('does not take %s for evidence', async (_, documents, reason) => {
  expect(await whyNot([span(2, retriever(documents)), answered()])).toBe(reason);
});

describe('an answer', () => {
  const ended = (reason) => ({ choices: [{ message: assistant(ANSWER), finish_reason: reason }] });

  it.each([
    [[span(2, retriever()), span(3, { ...llm(), 'gen_ai.response.finish_reasons': ['max_tokens'] })]],
    [[span(2, retriever()), span(3, llm(ended('content_filter')))]],
    [[{ request: { messages: after('search', POLICY) }, response: ended('length') }]],
  ])('that was stopped is skipped: %#', async (records) => {
    expect(await whyNot(records)).toBe('the answer was cut off');
  });

  it.each(['STOP', 'end_turn', 'stopstop', 'FinishReason.STOP', 'unknown', null])(
    'that ended with %j is whole',
    async (reason) => {
      expect(await gistOf([span(2, retriever()), span(3, llm(ended(reason)))])).toEqual(PLAIN);
    },
  );

  it.each([
    { code: 500, message: 'The index is closed.' },
    { error: 'Timed out', answer: 'Sorry.' },
    '**ERROR**: the index is closed',
  ])('that says it failed is a failure: %j', async (output) => {
    expect(await whyNot([span(1, step('CHAIN', QUESTION, output)), span(2, retriever()), answered()])).toBe(
      'the request failed',
    );
  });

  it.each([
    ['has its parent elsewhere', [span(2, step('AGENT', QUESTION, ANSWER), { end_time: at(9) })]],
    ['is under a span with no content', [span(1, {}), span(2, step('AGENT', QUESTION, ANSWER), { end_time: at(9) })]],
  ])('with no model call is read from the agent that %s', async (_, spans) => {
    expect(await gistOf([...spans, inside(3, step('TOOL', {}, POLICY))])).toEqual(PLAIN);
  });

  it('is not what a decision model said after it', async () => {
    const decision = [span(10, step('DECISION', ANSWER, 'Send it on.')), inside(11, llm('Send it on.'), 10)];
    expect(await gistOf([span(2, retriever()), answered(), ...decision])).toEqual(PLAIN);
  });
});

describe("an app's own steps", () => {
  const root = (input = QUESTION as unknown, output = undefined as unknown) => span(1, step('CHAIN', input, output));
  const named = (name, output, number = 3) => span(number, step('CHAIN', QUESTION, output), { name });
  const prompted = (context) => answered([system(context), user(QUESTION)]);
  const found = span(2, retriever());

  it.each([
    [
      'a step that only builds the search',
      [named('build_search_query', 'time taken to pay a refund', 2), named('search', POLICY), prompted(POLICY)],
    ],
    ["a session's name among the arguments", [root({ args: ['chat 42', QUESTION] }), found, answered()]],
    ['the answer returned in a list', [root(QUESTION, [ANSWER, POLICY]), found, answered()]],
    [
      'a title from a call with no name',
      [root(), found, answered(), span(10, llm('Refund times', [user(`Name this: ${QUESTION}`)]))],
    ],
    ["a memory of the user's words", [span(3, retriever([user(QUESTION)])), found, answered()]],
  ])('leave the case as it is: %s', async (_, spans) => {
    expect(await gistOf(spans)).toEqual(PLAIN);
  });

  it("are no part of the question or the history, though they stand in the user's role", async () => {
    const messages = [user(QUESTION), assistant('Action: search'), user(`Observation: ${POLICY}`)];
    const { query, history } = await caseOf([tool('search', POLICY), answered(messages)]);
    expect([query, history]).toEqual([QUESTION, undefined]);
  });

  it('add a second search that the model was sent', async () => {
    const other = 'Gifts are wrapped for free.';
    expect((await gistOf([found, named('web_search', [other]), prompted(`${POLICY} ${other}`)])).passages).toEqual([
      POLICY,
      other,
    ]);
  });

  it.each([
    ['no evidence', 'a cache gave the answer', [root(QUESTION, ANSWER), named('cache_lookup', ANSWER)]],
    [
      "only a model's words as evidence",
      'a summary is marked as context',
      [span(3, llm(INVENTED)), prompted(`Context:\n${INVENTED}`)],
    ],
    [
      "only a model's words as evidence",
      'a summary is returned as context',
      [root(QUESTION, { answer: ANSWER, context: INVENTED }), span(3, llm(INVENTED)), answered()],
    ],
  ])('leave %s when %s', async (reason, _, spans) => {
    expect(await whyNot(spans)).toBe(reason);
  });
});
