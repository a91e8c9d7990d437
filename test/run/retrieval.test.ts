import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { readReport } from '../../src/commands/read-report.js';
import { listFindings } from '../../src/report/findings.js';
import { retrievalOf } from '../../src/run/retrieval.js';
import { storedAnswer } from '../../src/run/stored-answers.js';
import { serve } from '../answers/pipeline/server.js';
import { many } from '../support/cases.js';
import { writeFiles } from '../support/folder.js';
import { project } from '../support/project.js';

/** Puts the expected passage first for case 1, second for case 2, and so on. */
const SYSTEM = `
import { appendFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
appendFileSync('starts', 'x');
for await (const line of createInterface({ input: process.stdin })) {
  const { id } = JSON.parse(line);
  const passages = [1, 2, 3, 4].map((place) => ({ id: 'case-' + place === id ? 'wanted.md' : 'other' + place, text: 'Passage ' + place + ' is here.' }));
  console.log(JSON.stringify({ id, answer: 'Passage 1 is here.', passages, ...JSON.parse(process.argv[2] ?? '{}')[id] }));
}`;

const question = (number) => ({ id: `case-${number}`, query: `Question ${number}?`, expected_passages: ['wanted.md'] });
const app = (...more) => [{ name: 'app', command: [process.execPath, 'system.mjs', ...more] }];
const setUp = (make = question) => project(many(4, make), { 'system.mjs': SYSTEM });

it("scores a pipeline's retrieval, judges against its passages, and says which cases missed", async () => {
  const { evaluate, read } = await setUp();
  const report = await evaluate({ variants: app(), 'min-recall': 0.8 });
  expect(report.variants[0]).toMatchObject({
    score: 1,
    retrieval: { cases: 4, precision_at_1: 0.25, recall_at_k: 0.75 },
  });
  expect(report.variants[0].latency).toEqual({
    answer_ms: expect.objectContaining({ p95: expect.any(Number) }),
    judge_ms: expect.objectContaining({ median: expect.any(Number) }),
  });
  expect(report.reasons).toEqual([
    'app retrieves an expected passage in the top 3 for 75% of cases, below the min-recall of 80%.',
  ]);
  expect(read('.faithgate/report.md')).toContain('Retrieval missed: expected wanted.md; got other1, other2, other3.');
  expect((await evaluate({ variants: app(), 'min-recall': 0.8, k: 4 })).status).toBe('passed');
});

it('blames retrieval, and not the case, for a refusal after a miss', async () => {
  const { evaluate, read } = await setUp();
  await evaluate({ variants: altered(1, { answer: "I don't know.", passages: [] }) });
  expect(read('.faithgate/report.md')).toContain(
    '- Retrieval missed: expected wanted.md; got nothing.\n- Refused to answer.\n',
  );
});

it('runs the retriever once, for all prompt variants', async () => {
  const { evaluate, read } = await setUp();
  const report = await evaluate({ variants: 'baseline, strict', repeats: 2, retriever: { command: app()[0].command } });
  expect(report.variants.map(({ retrieval, cases }) => [retrieval.recall_at_k, cases[0].answer])).toEqual(
    Array(2).fill([0.75, 'Passage 1 is here.']),
  );
  expect(read('starts')).toBe('x');
});

it("never caches a pipeline's output, only the verdicts on it", async () => {
  const { api, evaluate, read } = await setUp();
  await evaluate({ variants: app() });
  await evaluate({ variants: app(), 'anthropic-api-key': '' });
  expect([read('starts'), api.requests]).toEqual(['xx', 8]);
});

it('does not start a pipeline when the run is sure to lack its key', async () => {
  const { evaluate, has } = await setUp();
  await expect(evaluate({ variants: app(), 'anthropic-api-key': '' })).rejects.toThrow(/no Anthropic API key/);
  expect(has('starts')).toBe(false);
});

it('needs no key for the cases that the cache holds, and asks for one beyond them', async () => {
  const { evaluate, setCases } = await setUp();
  const keyless = { variants: app(), 'anthropic-api-key': '' };
  await evaluate({ variants: app() });
  expect((await evaluate(keyless)).usage.requests).toBe(0);
  setCases(many(5, question));
  await expect(evaluate(keyless)).rejects.toThrow(/no Anthropic API key/);
});

const withPassages = (number) => ({ ...question(number), passages: ['Passage 1 is here.'] });
/** The system, with these fields laid over its replies to the first `count` cases. */
const altered = (count, fields) =>
  app(JSON.stringify(Object.fromEntries(many(count, (number) => [`case-${number}`, fields]))));

it.each([
  [4, 'for the cases'],
  [3, 'for 3 of the cases'],
])(
  "is incomplete when %i replies give min-recall no passages, and says that the case's stood in",
  async (count, which) => {
    const { evaluate, read } = await setUp(withPassages);
    const report = await evaluate({ variants: altered(count, { passages: null }), 'min-recall': 0 });
    expect(report).toMatchObject({
      status: 'incomplete',
      reasons: [expect.stringContaining(`returned no passages ${which}`)],
    });
    expect(read('.faithgate/report.md')).toContain(`no passages for ${count} cases, so the golden set's stood in`);
  },
);

it.each([
  [{ passages: null }, /nothing to judge the answer against/],
  [{ answer: '...' }, /empty answer/],
])('makes an error of a reply with %j', async (fields, message) => {
  const { evaluate } = await setUp();
  expect((await evaluate({ variants: altered(1, fields) })).variants[0].cases[0].error).toMatch(message);
});

it("does not judge against the case's passages when the reply has its own under another name", async () => {
  const { evaluate, write } = await setUp(withPassages);
  write({ 'system.mjs': SYSTEM.replace("', passages,", "', contexts: passages,") });
  expect((await evaluate({ variants: app() })).variants[0].cases[0].error).toMatch(
    /returned "contexts" and no "passages"/,
  );
});

it('keeps a cached failure when an ungated pipeline fails for want of its secrets, under on-missing-key: skip', async () => {
  const { evaluate } = await setUp((number) => ({ ...withPassages(number), answer: 'It flies.' }));
  await evaluate();
  const variants = ['recorded', { name: 'app', command: 'exit 1' }];
  const report = await evaluate({
    variants,
    'anthropic-api-key': '',
    'on-missing-key': 'skip',
    'gate-variants': 'recorded',
  });
  expect([report.status, report.variants.map(({ ran }) => ran)]).toEqual(['failed', [true, false]]);
});

it('hides a generated secret in an answer, and leaves a word alone that happens to be a password', async () => {
  const { cli, report, write } = await setUp();
  write({ 'faithgate.yml': { variants: altered(1, { answer: 'Ask postgres with pk9f83kd02mzq7b1x.' }) } });
  await cli(['run'], { POSTGRES_PASSWORD: 'postgres', VENDOR_TOKEN: 'pk9f83kd02mzq7b1x' });
  expect(report().variants[0].cases[0].answer).toBe('Ask postgres with ***.');
});

describe('an expected passage is never found by its place', () => {
  const QUOTED = 'Returns are accepted within 30 days of the delivery.';
  const expecting = (expected, passages) => (number) => ({
    ...question(number),
    expected_passages: [expected],
    passages,
  });
  /** Runs a service that returns `passagesFor(number)` for each case. */
  async function start(make, passagesFor) {
    const { url } = await serve(({ id, send }) =>
      send({ answer: 'Fine.', passages: passagesFor(Number(id.slice(5))) }),
    );
    const { evaluate, cwd } = await setUp(make);
    const settings = { variants: [{ name: 'app', url }], judge: 'offline', threshold: 0, 'min-recall': 1 };
    return { report: await evaluate(settings), cwd };
  }
  async function run(make, passagesFor) {
    const { variants, status, notes, reasons } = (await start(make, passagesFor)).report;
    return { recall: variants[0].retrieval?.recall_at_k, status, notes: notes.join(), reasons };
  }
  const numbered =
    (...ids) =>
    (number) =>
      ids.map((id) => ({ id, text: `Hit ${id} for ${number}.` }));

  it.each([
    ['a bare string', expecting('P1', ['The right one.']), () => ['Unrelated.'], 0],
    ['an object with no id', expecting('P1', ['The right one.']), () => [{ text: 'Unrelated.' }], 0],
    ['results numbered and then reranked', expecting('P1', ['The right one.']), numbered('P2', 'P1'), 0],
    ["the text of the case's passage", expecting('P1', ['The right one.']), () => ['No.', 'The  right one.\n'], 1],
    ['the text of a named passage', expecting('a.md', [{ id: 'a.md', text: 'Right.' }]), () => ['Right.'], 1],
    ['the expected text', expecting('The right one.'), () => ['The right one.'], 1],
    ['a quoted sentence', expecting(QUOTED), () => [{ id: 'chunk-7', text: `# Returns\n${QUOTED} Ask us.` }], 1],
    ['a chunk without the quoted sentence', expecting(QUOTED), () => ['Returns are free.'], 0],
    ['another text than the expected one', expecting('The right one.'), () => ['Unrelated.'], 0],
    ['real ids that look like places', expecting('P1'), (number) => numbered('P1', `P${number + 1}`)(0), 1],
    ['real numbers', expecting('1'), () => numbered(1, 2)(0), 1],
  ])('with %s', async (_, make, passagesFor, recall) => {
    expect((await run(make, passagesFor)).recall).toBe(recall);
  });

  it.each([
    ['P1', () => ['Unrelated.']],
    ['wanted.md', () => ['Unrelated.']],
    ['P1', numbered('P1', 'P2')],
    ['1', numbered(0, 1, 2)],
    ['doc-1', numbered('doc-1', 'doc-2')],
  ])('and recall is unknown when nothing else could tell %s', async (expected, passagesFor) => {
    expect(await run(expecting(expected), passagesFor)).toEqual({
      recall: undefined,
      status: 'incomplete',
      notes: expect.stringContaining(
        "its recall is unknown for 4 cases, and counts as a miss where the base's is known. Say where the ids are",
      ),
      reasons: [expect.stringMatching(/^app returned passages without ids for 4 cases .* Return each passage as/)],
    });
  });

  it.each([
    [expecting('P1', ['The right one.']), () => ['Unrelated.'], 'expected "The right one."; got "Unrelated.".'],
    [expecting('P1', ['Right.']), numbered('P2', 'P1'), 'expected "Right."; got "Hit P2 for 1.", "Hit P1 for 1.".'],
    [
      expecting('a.md', [{ id: 'a.md', text: 'Right.' }]),
      () => [{ id: 'b.md', text: 'No.' }, 'long '.repeat(50)],
      `expected "Right."; got b.md, "${'long '.repeat(12).trim()}…".`,
    ],
  ])('and a miss is told in words: %#', async (make, passagesFor, told) => {
    const { report } = await start(make, passagesFor);
    expect(listFindings(report).flatMap(({ flaws }) => flaws.map(({ text }) => text))).toContain(
      `Retrieval missed: ${told}`,
    );
  });

  it.each([
    ['bare strings', 'P1', () => ['Unrelated.'], true],
    ['a bare string beside a named passage', 'P2', () => [{ id: 'a.md', text: 'No.' }, 'Unrelated.'], true],
    ['bare strings in an older report', 'P1', () => ['Unrelated.'], false],
    ['numbered results in an older report', '1', numbered(1, 2), false],
  ])('nor when %s are judged again', async (_, expected, passagesFor, isMarked) => {
    const { cwd } = await start(expecting(expected), passagesFor);
    const written = readFileSync(join(cwd, '.faithgate/report.json'), 'utf8');
    const stored = JSON.parse(written, (key, value) => (key === 'unnamed' && !isMarked ? undefined : value));
    writeFiles(cwd, { 'stored.json': JSON.stringify(stored) });
    const { cases, variants } = readReport('stored.json', cwd);
    expect(variants[0].cases.map((result, at) => retrievalOf(cases[at], [storedAnswer(result, 0)], 3))).toEqual(
      Array(4).fill(undefined),
    );
  });
});
