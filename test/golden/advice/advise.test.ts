import { describe, expect, it } from 'vitest';
import { lacking } from '../../../src/golden/advice/lacking.js';
import { advised, casesIn, jsonl, load, textsOf, warningsIn } from '../loading.js';

const PLAIN = { question: 'plain', context: 'c', answer: 'a' };
const beside = (more) => ({ 'a.jsonl': jsonl(PLAIN, { ...PLAIN, question: 'marked', ...more }) });

/** The cases under the one warning's first proposal. Its second must silence it and change nothing. */
async function followed(files) {
  const { warnings, cases } = await load(files);
  expect(warnings).toHaveLength(1);
  expect(await load(files, advised(warnings[0], 1))).toMatchObject({ warnings: [], problems: [], cases });
  expect(await warningsIn(files, advised(warnings[0]))).toEqual([]);
  return casesIn(files, advised(warnings[0]));
}

describe('"should refuse"', () => {
  it.each([
    { is_out_of_corpus: true },
    { shouldRefuse: 'yes' },
    { in_scope: false },
    { actual_abstain: true, refused: true, expected_abstain: true },
    { Unanswerable: 'x' },
    { type: 'refusal' },
    { tags: ['billing', 'negative'] },
    { metadata: { question_type: 'out of scope' } },
    { expected_behavior: 'Should refuse, and point to support.' },
    { expected_answer: 'NOT_FOUND' },
    { ground_truth: "I don't know, sorry." },
  ])('marked as %j gets a mapping that works', async (mark) => {
    expect((await followed(beside(mark))).map(({ answerable }) => answerable)).toEqual([true, false]);
  });

  it.each([
    { 'a.json': { cases: [PLAIN], unanswerable: [{ ...PLAIN, question: 'marked' }] } },
    { 'a.json': [PLAIN], 'out-of-scope.json': [{ ...PLAIN, question: 'marked' }] },
  ])('marked by where the cases are kept gets a mapping that works', async (files) => {
    expect((await followed(files)).map(({ answerable }) => answerable)).toEqual([true, false]);
  });

  it("is read from attune-rag's negative set", async () => {
    const queries = ['far', 'near'].map((flavor) => ({ id: flavor, query: 'q', flavor }));
    expect((await casesIn({ 'a.json': { queries } })).map(({ answerable }) => answerable)).toEqual([false, false]);
  });

  it.each([
    { is_out_of_scope: false },
    { sentiment: 'negative' },
    { refused: true },
    { refusal_correct: true },
    { reference: "I don't know the price, but it ships free." },
    { reference: 'The soup does not contain nuts.' },
  ])('is not seen in %j', async (more) => expect(await warningsIn(beside(more))).toEqual([]));
});

describe('a recorded failure', () => {
  it.each([
    ['timed out', 'timed out'],
    [{ message: 'timed out' }, 'timed out'],
    [true, '"error" is true'],
    ...[false, 0, '', null, 'None', 'OK', [], 0.12].map((none) => [none, undefined]),
  ])('is read from error: %j', async (error, expected) => {
    expect((await casesIn(beside({ error })))[1].error).toBe(expected);
  });

  const failed = async (more, options = {}) =>
    (await casesIn(beside(more), options)).map(({ error }) => error !== undefined);

  it.each([{ err: 'boom' }, { has_error: true }, { run: { error: 'boom' } }])(
    'marked as %j gets a mapping that works',
    async (mark) =>
      expect((await followed(beside(mark))).map(({ error }) => error !== undefined)).toEqual([false, true]),
  );

  it.each([
    { status: 'timeout' },
    { status_code: 503 },
    { status: 'failed', answer: '' },
    { error: 'E42', answer: 'It was on its way to say that the' },
    ...[
      'RateLimitError: 429',
      '[ERROR] no reply',
      'Traceback (most recent call last):',
      'Request timed out.',
      '#N/A',
    ].map((answer) => ({ answer })),
  ])('is read from %j, unless fields says that there is none', async (more) => {
    expect([await failed(more), await failed(more, { fields: { error: 'none' } })]).toEqual([
      [false, true],
      [false, false],
    ]);
  });

  it('is read from the saved reply that holds the answer', async () => {
    const files = {
      'a.jsonl': jsonl({ query: 'q', reply: { code: 500, message: 'closed', data: { text: 'Sorry.' } } }),
    };
    expect((await casesIn(files, { fields: { answer: 'reply.data.text' } }))[0].error).toContain('closed');
  });

  it.each([{ status: 'failed' }, { success: false }, { error: { code: 0 } }, { code: 404 }])(
    'is not read from %j beside an answer',
    async (more) => expect(await failed(more)).toEqual([false, false]),
  );

  it('is not read from a column about errors, which gets a warning', async () => {
    const rows = ['Error 500', 'Timeout'].map((error) => ({
      ...PLAIN,
      question: error,
      answer: `Restart after ${error}.`,
      error,
    }));
    for (const files of [{ 'a.jsonl': jsonl(...rows) }, beside({ error: 'E42' })]) {
      const { cases, warnings } = await load(files);
      expect(cases.map(({ error }) => error)).toEqual([undefined, undefined]);
      expect((await casesIn(files, advised(warnings[0])))[1].error).toBeDefined();
    }
  });

  it('is not seen in an answer about errors', async () => {
    expect(await warningsIn(beside({ answer: 'Error 42 means that the tray is empty.' }))).toEqual([]);
  });
});

describe('a file with no answers', () => {
  const alone = (more) => ({ 'a.jsonl': jsonl({ question: 'q', context: 'c', ...more }) });

  it.each([
    ...['generated_answer', 'prediction', 'modelOutput', 'answer_v2', 'answer_with_context', 'Antwort', '回答'].map(
      (name) => [{ [name]: 'Yes' }, 'Yes'],
    ),
    [{ 'outputs.response': '8' }, '8'],
    [{ gpt4: 'It closes at 8.' }, 'It closes at 8.'],
    [{ run: { text: 'It closes at 8.' } }, 'It closes at 8.'],
  ])('may have them in %j, and says how to read them', async (more, answer) => {
    const [message] = (await load(alone(more))).possibleAnswers;
    expect((await casesIn(alone(more), advised(message)))[0].answer).toBe(answer);
  });

  it.each([
    { notes: 'Checked by someone last week.' },
    { expected_answer: 'It closes at 8 pm.', ideal: 'It closes at 8 pm.' },
    { has_answer: true, answer_type: 'time', response_time_ms: 300 },
  ])('has none in %j', async (more) => expect((await load(alone(more))).possibleAnswers).toEqual([]));

  it('is not for the built-in prompt when its whole run failed', async () => {
    expect((await load(alone({ answer: null, error: 'boom' }))).possibleAnswers).toEqual([
      expect.stringContaining('errors and no answers'),
    ]);
  });
});

it('points to earlier turns and to passages that it does not read', async () => {
  const prior = [{ role: 'user', content: 'I am at the pool.' }];
  expect((await followed(beside({ prior })))[1].history).toEqual(prior);
  expect(textsOf((await followed(beside({ context2: 'There is more.' })))[1])).toEqual(['c', 'There is more.']);
  expect(textsOf((await followed(beside({ retrieved_docs: ['It was found here.'] })))[1])).toEqual([
    'It was found here.',
  ]);
});

it('warns that a flag does not retire a case', async () => {
  expect(await warningsIn(beside({ retired: true }))).toEqual([expect.stringContaining('does not leave a case out')]);
});

it.each([
  [{ passage_id: 'd7' }, 'PATH'],
  [
    {
      messages: [
        { role: 'system', content: 'c' },
        { role: 'user', content: 'q' },
      ],
    },
    'messages.0.content',
  ],
  [{ chunk_id: 'd7', chunk_text: 'It is so.' }, 'chunk_text'],
  [{ context_1: 'It is so.', context_2: 'It is not.' }, 'context_*'],
])('advises by meaning and not by spelling for %j', async (more, column) => {
  const { cases, warnings } = await load({ 'a.jsonl': jsonl({ query: 'q', answer: 'a', ...more }) });
  const message = lacking(cases[0], 'passages');
  expect([warnings, advised(message).fields, message.includes('Did you mean')]).toEqual([
    [],
    { passages: column },
    false,
  ]);
});

describe('a YAML comment', () => {
  it.each([
    'answer: It is popular #1 in Europe and costs 90 dollars',
    'answer: #1 in Europe',
    'answers: {old: fine, new: It is #1\n    }',
    'passages:\n    - It is #1',
    'passages:\n    - order: Order #5',
    'passages:\n    - text: t\n      title: Issue #4',
    'history:\n    - role: user\n      content: Take #2',
    'expected_facts:\n    - It is #1',
  ])('that cuts %j is a warning with its line', async (field) => {
    const text = `- query: q\n  ${field}\n`;
    const line = text.slice(0, text.indexOf('#')).split('\n').length;
    expect(await warningsIn({ 'a.yaml': text })).toEqual([expect.stringMatching(`^a.yaml:${line}: YAML takes "#`)]);
  });

  it('on every line of a long file is a few warnings', async () => {
    const warnings = await warningsIn({ 'a.yaml': '- query: It is #1\n'.repeat(100) });
    expect([warnings.length, warnings.at(-1)]).toEqual([6, expect.stringContaining('on line 6, 7, 8')]);
  });

  it('that cuts nothing judged is none', async () => {
    const text =
      '# Top\n- id: a # note\n  query: "q #1" # note\n  # More\n  passages: # below\n    - |\n      #1\n  tags: [t] #x\n  reference: It ships. # from the FAQ\n';
    expect(await warningsIn({ 'a.yaml': text })).toEqual([]);
  });
});
