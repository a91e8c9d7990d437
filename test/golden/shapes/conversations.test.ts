import { describe, expect, it } from 'vitest';
import { lacking } from '../../../src/golden/advice/lacking.js';
import { evidenceOf } from '../../../src/model/evidence.js';
import { advised, casesIn, jsonl, load, problemsIn, textsOf } from '../loading.js';

const user = (content, more = {}) => ({ role: 'user', content, ...more });
const assistant = (content, more = {}) => ({ role: 'assistant', content, ...more });
const cell = (value) => `"${JSON.stringify(value).replaceAll('"', '""')}"`;

const azure = {
  messages: [user('q1'), assistant('a1', { context: 'e1' }), user('q2'), assistant('a2', { context: 'e2' })],
};
const deepEval = [
  user('q1', { retrieval_context: null }),
  assistant('a1', { retrieval_context: ['deepeval_source=a.md,deepeval_context=e1'] }),
  user('q2'),
  assistant('a2', { tools_called: [{ name: 'find', input_parameters: { n: 1 }, output: 'e2' }] }),
];
const twice = (make) => [1, 2].flatMap(make);

describe('a whole conversation', () => {
  it.each([
    [
      'OpenAI',
      {
        messages: twice((n) => [
          user(`q${n}`),
          assistant(null, { tool_calls: [{ id: `c${n}`, function: { name: 'find', arguments: '{}' } }] }),
          { role: 'tool', tool_call_id: `c${n}`, content: `e${n}` },
          assistant(`a${n}`),
        ]),
      },
    ],
    [
      'Anthropic',
      {
        messages: twice((n) => [
          user([{ type: 'text', text: `q${n}` }]),
          assistant([
            { type: 'text', text: 'Let me look.' },
            { type: 'tool_use', id: `t${n}`, name: 'find', input: {} },
          ]),
          user([{ type: 'tool_result', tool_use_id: `t${n}`, content: `e${n}` }]),
          assistant([{ type: 'text', text: `a${n}` }]),
        ]),
      },
    ],
    ['a bare list of messages', azure.messages],
    ['Azure', { conversation: azure }],
    ["Azure's results", { rows: [{ 'inputs.conversation': azure }], metrics: {} }],
    ['DeepEval', { scenario: 'The user wants to know two things.', turns: deepEval }],
    ['DeepEval in CSV', `scenario,turns\ns,${cell(deepEval)}`],
    [
      'older DeepEval',
      { turns: twice((n) => ({ input: `q${n}`, actual_output: `a${n}`, retrieval_context: [`e${n}`] })) },
    ],
    [
      'Ragas',
      {
        user_input: twice((n) => [
          { type: 'human', content: `q${n}` },
          { type: 'ai', content: '', tool_calls: [{ name: 'find', args: {} }] },
          { type: 'tool', content: `e${n}` },
          { type: 'ai', content: `a${n}`, tool_calls: null },
        ]),
      },
    ],
    [
      'Ragas as Python prints it',
      `user_input\n"[${twice((n) => `HumanMessage(content='q${n}', metadata=None), ToolMessage(content='e${n}'), AIMessage(content='a${n}')`)}]"`,
    ],
    [
      'Bedrock',
      {
        conversationTurns: twice((n) => ({
          prompt: { content: [{ text: `q${n}` }] },
          output: { text: `a${n}`, retrievedPassages: { retrievalResults: [{ content: { text: `e${n}` } }] } },
        })),
      },
    ],
  ])('from %s is a case for each answer, with the earlier evidence but not the earlier words', async (_, file) => {
    const { cases, problems, warnings } = await load({ [typeof file === 'string' ? 'a.csv' : 'a.json']: file });
    expect([...problems, ...warnings]).toEqual([]);
    const seen = cases.map((each) => ({
      query: each.query,
      answer: each.answers.get('recorded'),
      history: each.history?.map(({ role, content }) => `${role}: ${content}`),
      evidence: evidenceOf(each).map(({ text }) => text),
    }));
    expect(seen).toEqual([
      { query: 'q1', answer: 'a1', history: undefined, evidence: ['e1'] },
      { query: 'q2', answer: 'a2', history: ['user: q1', 'assistant: a1'], evidence: ['e2', 'e1'] },
    ]);
  });

  it('numbers its id, and keeps what is said of its outcome for the last answer', async () => {
    const cases = await casesIn({ 'a.json': { id: 'chat', ...azure, tags: ['t'], reference: 'r' } });
    expect(cases.map(({ id, tags, reference }) => [id, tags, reference])).toEqual([
      ['chat-1', ['t'], undefined],
      ['chat-2', ['t'], 'r'],
    ]);
  });

  it('gives a follow-up an id that no other conversation changes', async () => {
    const other = { messages: azure.messages.with(0, user('another')) };
    const ids = async (...records) => (await casesIn({ 'a.jsonl': jsonl(...records) })).map(({ id }) => id);
    expect((await ids(other, azure)).slice(2)).toEqual(await ids(azure));
  });

  it('is one case to ask when it ends on the question', async () => {
    const cases = await casesIn({ 'a.json': { messages: [user('hi'), assistant('hello'), user('q')], context: 'e' } });
    expect(cases).toMatchObject([{ query: 'q', history: [user('hi'), assistant('hello')] }]);
  });

  it('is found under any name that fields gives', async () => {
    const cases = await casesIn({ 'a.json': [{ log: azure.messages }] }, { fields: { query: 'log' } });
    expect(cases.map(({ answer }) => answer)).toEqual(['a1', 'a2']);
  });

  it('has the passages beside it as well as those in it, but no reference in place of an empty retrieval', async () => {
    const turns = [user('q1'), assistant('a1', { retrieval_context: ['e1'] }), user('q2'), assistant('a2')];
    const textsIn = async (row) => (await casesIn({ 'a.json': [row] })).map(textsOf);
    expect(await textsIn({ messages: turns, context: 'c' })).toEqual([['c', 'e1'], ['c']]);
    expect(await textsIn({ turns, context: ['gold'] })).toEqual([['e1'], []]);
    expect(await textsIn({ messages: turns, reference_contexts: ['gold'] })).toEqual([['e1'], []]);
  });

  it('reads the files that its passages name, but none that a tool returned', async () => {
    const returned = { role: 'tool', name: 'find', content: 'file://a.md' };
    const messages = [
      user('q1'),
      assistant('a1', { passages: ['file://a.md'] }),
      user('q2'),
      returned,
      assistant('a2'),
    ];
    const { cases } = await load({ 'a.json': { messages }, 'a.md': 'e' });
    expect(cases.map((each) => evidenceOf(each).map(({ text }) => text))).toEqual([['e'], ['file://a.md', 'e']]);
  });

  it('takes no evidence from its system prompt, unless fields says so', async () => {
    const files = { 'a.json': { messages: [{ role: 'system', content: 'e' }, user('q'), assistant('a')] } };
    const [found] = (await load(files)).cases;
    expect(found.passages).toBeUndefined();
    expect((await casesIn(files, advised(lacking(found, 'passages')))).map(textsOf)).toEqual([['e']]);
  });

  it('warns of an image, whose text the judge will lack', async () => {
    const asked = user([
      { type: 'image', source: {} },
      { type: 'text', text: 'q' },
    ]);
    expect((await load({ 'a.json': { messages: [asked, assistant('a')] } })).warnings).toEqual([
      expect.stringContaining('an image'),
    ]);
  });

  it.each([0, 3])(
    'is refused when message %i has an unknown role, though spaces and case do no harm',
    async (index) => {
      const withRole = (role) => ({
        'a.json': [{ messages: azure.messages.with(index, { ...azure.messages[index], role }) }],
      });
      expect(await problemsIn(withRole('Kunde'))).toEqual([
        expect.stringContaining(`message ${index + 1} of "messages" has the role "Kunde"`),
      ]);
      expect(await casesIn(withRole(` ${azure.messages[index].role.toUpperCase()} `))).toHaveLength(2);
    },
  );

  it('is refused without a question, or past the limit on turns', async () => {
    const long = Array.from({ length: 1001 }, () => [user('q'), assistant('a')]).flat();
    expect(await problemsIn({ 'a.jsonl': jsonl({ messages: [assistant('a')] }, { messages: long }) })).toEqual([
      expect.stringContaining('a.jsonl:1: "messages" has no message from the user'),
      expect.stringContaining('a.jsonl:2: this conversation has 1,001 answers, over the limit of 1,000'),
    ]);
  });
});

it.each([
  ['text', 'q', {}],
  ['messages', [user('q')], {}],
  ['text, with the reply mapped', 'q', { answer: 'response' }],
])("reads an Azure agent's reply to a query that is %s", async (_, query, fields) => {
  const response = [{ role: 'tool', content: [{ type: 'tool_result', tool_result: 'e' }] }, assistant('a')];
  const [found] = await casesIn({ 'a.json': [{ query, response }] }, { fields });
  expect([found.query, found.answer, textsOf(found)]).toEqual(['q', 'a', ['e']]);
});

it("reads Giskard's history, which does not change the id", async () => {
  const row = { question: 'And it?', reference_answer: 'r', reference_context: 'e' };
  const history = [user('About X.'), assistant('Go on.')];
  const [found] = await casesIn({ 'a.jsonl': jsonl({ ...row, conversation_history: history }) });
  expect(found).toEqual({ ...(await casesIn({ 'a.jsonl': jsonl(row) }))[0], history });
});

describe('a long conversation', () => {
  const exchange = (n, answer = `Item ${n} is in stock.`) => [
    { role: 'user', content: `Is item ${n} there?` },
    {
      role: 'assistant',
      content: answer,
      passages: [n === 0 ? 'The heron trail is closed.' : `Item ${n} is in stock.`],
    },
  ];
  const messages = [
    ...Array.from({ length: 300 }, (_, n) => exchange(n)),
    exchange(300, 'The heron trail is closed.'),
  ].flat();

  it('gives every case its whole history and evidence, in turns that the cases share', async () => {
    const cases = await casesIn({ 'a.json': { messages } });
    expect(cases.map(({ history = [] }) => history.length)).toEqual(cases.map((_, n) => 2 * n));
    expect(cases[300].history[1].passages[0].text).toBe('The heron trail is closed.');
    expect(cases[300].history[1]).toBe(cases[1].history[1]);
  });
});
