// Small model-written inputs, each after a fault that was seen in real files, run from the file to the verdict.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { project, ROOT } from '../support/project.js';

async function input(name) {
  const file = readFileSync(join(ROOT, 'test/fixtures/inputs', name));
  const { evaluate, ...rest } = await project(undefined, { [`golden/${name}`]: file });
  return { ...rest, run: evaluate, offline: (settings = {}) => evaluate({ judge: 'offline', ...settings }) };
}

const resultsOf = (report) => report.variants[0].cases;
const scoresOf = (report) => resultsOf(report).map(({ score }) => score);
const sent = (api) => JSON.stringify(api.calls);

it("judges and fails the answers in Azure's results", async () => {
  const report = await (await input('01a-azure-evaluate-output.json')).run();
  expect([report.status, report.variants[0].name, scoresOf(report)]).toEqual(['failed', 'recorded', [0, 0]]);
});

it('stops for a column that may hold the answers, until it is mapped or baseline is asked for', async () => {
  const { run, api } = await input('01b-generated-answer.csv');
  await expect(run()).rejects.toThrow('fields: {answer: generated_answer}');
  expect(api.requests).toBe(0);
  expect(scoresOf(await run({ fields: { answer: 'generated_answer' } }))).toEqual([0]);
  expect((await run({ variants: 'baseline' })).variants[0].name).toBe('baseline');
});

it('points to a "should refuse" column, with a mapping that works', async () => {
  const { offline } = await input('02-should-refuse.jsonl');
  expect((await offline()).notes.join()).toContain('fields: {answerable: not is_out_of_scope}');
  const report = await offline({ fields: 'answerable=not is_out_of_scope' });
  expect([report.status, report.variants[0].score]).toEqual(['passed', 1]);
});

it("sends the judge a passage's title and author", async () => {
  const { run, api, write, read } = await input('03-passage-title.jsonl');
  const name = 'golden/03-passage-title.jsonl';
  write({ [name]: read(name).replace('Ines Varga wrote Firing notes.', 'She did.') });
  await run();
  expect(sent(api)).toMatch(/Firing notes.*Ines Varga/);
});

it('sends the earlier turns to the judge, to prompts and to pipelines', async () => {
  const { run, api, write, read } = await input('04a-history.jsonl');
  write({
    'app.mjs': `import { writeFileSync } from 'node:fs';
      import { createInterface } from 'node:readline';
      for await (const line of createInterface({ input: process.stdin })) {
        writeFileSync('asked.json', line);
        console.log(JSON.stringify({ id: JSON.parse(line).id, answer: 'Long.', passages: ['Long.'] }));
      }`,
  });
  await run({ variants: ['recorded', 'strict', { name: 'app', command: `"${process.execPath}" app.mjs` }] });
  expect(api.calls.length).toBeGreaterThanOrEqual(4);
  for (const call of api.calls) expect(JSON.stringify(call)).toContain('I am thinking of the Heron trail.');
  expect(JSON.parse(read('asked.json')).history).toHaveLength(2);
});

it.each([
  ['04b-messages.jsonl', {}, [1, 0]],
  ['05a-deepeval-camel-case.json', {}, [1]],
  ['05b-passage-id.csv', {}, [1]],
  ['06-empty-retrieval.csv', {}, [1, 0]],
  ['07-promptfoo-results.json', { fields: 'answer=response.output' }, [1, 1]],
  ['08-row-per-passage.csv', { fields: 'passages=passage,answer=generated_answer', 'join-rows': 'query_id' }, [1]],
  ['09-promptfoo-template.yaml', {}, [1]],
  ['12-bare-mention.jsonl', {}, [0]],
])('scores %s with no warning about the file', async (name, settings, scores) => {
  const report = await (await input(name)).offline(settings);
  expect(scoresOf(report)).toEqual(scores);
  expect(report.notes.filter((note) => note.includes(name))).toEqual([]);
});

it('makes one case of rows with the same query and answer', async () => {
  const { offline } = await input('08-row-per-passage.csv');
  expect(scoresOf(await offline({ fields: 'answer=generated_answer' }))).toEqual([1]);
});

it('counts refusals in Spanish and Italian as refusals', async () => {
  const report = await (await input('10-refusals-es-it.jsonl')).offline();
  expect(resultsOf(report).map(({ status }) => status)).toEqual(['refused', 'refused']);
});

it("takes an error message in the answer's place for an error", async () => {
  const { offline } = await input('11-recorded-failure.jsonl');
  const report = await offline();
  expect(resultsOf(report).map(({ status }) => status)).toEqual(['judged', 'error']);
  expect(report.status).not.toBe('passed');
});
