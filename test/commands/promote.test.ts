import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { localContext } from '../../src/commands/local-context.js';
import { promote } from '../../src/commands/promote.js';
import { describePromotion } from '../../src/commands/promote-summary.js';
import { loadCases } from '../../src/golden/load.js';
import { resolveSettings } from '../../src/settings/resolve.js';
import { silentLog } from '../../src/text/log.js';
import { API_KEY, apiError } from '../fakes/anthropic.js';
import { flawed, jsonl, many, sound } from '../support/cases.js';
import { docsBot } from '../support/docs-bot.js';
import { project } from '../support/project.js';

const HISTORY = [
  { role: 'user', content: 'Hello: "there" # friend' },
  { role: 'assistant', content: 'no\n\n  - 1.10' },
];
const ROWS = [sound(1), flawed(2, { history: HISTORY, timestamp: '2026-03-01T10:00:00Z', model: 'small' }), flawed(3)];
const OLD = { id: 'old', query: 'Is it old?', passages: ['It is old.'] };

async function audited(files = {}, rows = ROWS) {
  const repository = await project(undefined, { 'rows.jsonl': jsonl(rows), ...files });
  const { cwd } = repository;
  await repository.evaluate({ audit: 'rows.jsonl', judge: 'offline', 'trace-url': 'https://t.example/{trace_id}' });
  const context = { ...localContext(cwd, {}, silentLog, new AbortController().signal), workspace: cwd };
  return {
    ...repository,
    cases: async () => (await loadCases({ golden: ['golden'], fields: {}, cwd, workspace: cwd })).cases,
    /** Offline, unless `withClaude`. */
    async promote({ ids = [], to = undefined, withClaude = false, keepsDetails = false } = {}) {
      const env = withClaude ? { ANTHROPIC_API_KEY: API_KEY, ANTHROPIC_BASE_URL: repository.api.url } : {};
      const settings = await resolveSettings({ source: 'flag', values: {}, where: String }, cwd, env);
      const promoted = await promote({ report: '.faithgate', ids, to, keepsDetails }, settings, { ...context, env });
      return { ...promoted, summary: describePromotion(promoted, keepsDetails) };
    },
  };
}

it('adds the flawed answers as cases that ask the present system', async () => {
  const { cli, cases, evaluate, api } = await audited({ 'faithgate.yml': 'variants: baseline' });
  const { code, stdout, stderr } = await cli(['promote', '.faithgate/report.json']);
  expect([code, stdout, stderr]).toEqual([0, expect.stringContaining('Added 2 cases to golden/promoted.yml'), '']);
  expect((await cases()).find(({ id }) => id === 'case-2')).toMatchObject({
    query: ROWS[1].query,
    history: HISTORY,
    passages: ROWS[1].passages,
    answers: new Map(),
    origin: 'trace case-2 of 2026-03-01T10:00:00.000Z, small, https://t.example/case-2',
  });
  expect((await evaluate()).variants.map(({ name }) => name)).toEqual(['baseline']);
  expect(api.calls.filter(({ text }) => text.includes('Gift wrapping'))).toEqual([]);
});

it('also takes a faithful answer that breaks a rule', async () => {
  const { promote } = await audited({ 'faithgate.yml': 'rules: [{never-match: Order 1}]' });
  expect((await promote()).added).toEqual(['case-2', 'case-3', 'case-1']);
});

it('takes answers by id, and names an id that is not there', async () => {
  const { promote } = await audited();
  await expect(promote({ ids: ['case-1', 'cas-3'] })).rejects.toThrow(/"cas-3". Did you mean "case-3"/);
  expect((await promote({ ids: ['case-1', 'case-1'] })).added).toEqual(['case-1']);
});

describe('personal details', () => {
  const DETAILS = ['maria.lopez@gmail.com', '4539 1488 0343 6467', '867-5309', 'Maria', 'Lopez', '14 Elm Road'];
  const PERSONAL = flawed(1, {
    id: 'maria.lopez@gmail.com',
    history: [
      { role: 'user', content: 'I am Maria Lopez, and I live at 14 Elm Road.' },
      { role: 'assistant', content: 'Hello Maria.', passages: [{ name: 'Maria Lopez', phone: '(415) 867-5309' }] },
    ],
    query: 'Was my card 4539 1488 0343 6467 charged? Mail maria.lopez@gmail.com',
    vars: { user: 'maria.lopez@gmail.com' },
    passages: [{ id: 'a', text: 'The card 4539148803436467 was charged once.', owner: 'maria.lopez@gmail.com' }],
  });
  const kept = (text) => DETAILS.filter((detail) => text.includes(detail));

  it('all become stand-ins with Claude, and no fact is expected about a stand-in', async () => {
    const { promote, read, cases } = await audited({}, [PERSONAL]);
    const { replaced, summary } = await promote({ withClaude: true });
    expect([kept(read('golden/promoted.yml')), kept(summary)]).toEqual([[], []]);
    expect(replaced).toEqual({ email: 1, card: 1, phone: 1, name: 1, address: 1 });
    const [{ query, vars, passages, expected_facts }] = await cases();
    expect(query).toContain(vars.user);
    expect(passages[0].text).toContain(query.match(/[\d ]{19}/)[0].replaceAll(' ', ''));
    expect(expected_facts).toBeUndefined();
  });

  it('are replaced offline too, which says what it could not look for', async () => {
    const { promote, read } = await audited({}, [PERSONAL]);
    expect((await promote()).summary.replace(/\w+@example.com/, 'ID')).toMatchSnapshot();
    expect(kept(read('golden/promoted.yml'))).toEqual(['Maria', 'Lopez', '14 Elm Road']);
  });

  it("are replaced in ids and in fields' names, and so is a user's own info@ address", async () => {
    const passages = [
      { id: 'chat/+4915112345678', text: 'Write to help@shop.com.', metadata: { 'jo@web.de': 'owner' } },
    ];
    const row = flawed(1, {
      id: 'sms:+14158675309',
      query: 'I am info@jos-bakery.com. Is help@shop.com you?',
      passages,
    });
    const { promote, read } = await audited({}, [row]);
    await promote();
    expect(read('golden/promoted.yml')).not.toMatch(/12345678|8675309|jo@web|bakery/);
    expect(read('golden/promoted.yml')).toContain('Is help@shop.com you?');
  });

  it('keep a case out of the file when Claude could not look for them', async () => {
    const { cli, api, has } = await audited({}, [PERSONAL]);
    api.intercept = () => apiError(401, 'invalid key');
    expect([(await cli(['promote', '.faithgate'])).code, has('golden')]).toEqual([3, false]);
  });

  it('keep a case out of the file when they are a whole list of people', async () => {
    const people = many(300, (number) => `user${number}@web.de`).join('\n');
    expect(await (await audited({}, [flawed(1, { passages: [people] })])).promote()).toMatchObject({
      added: [],
      failed: [{ id: 'case-1' }],
    });
  });

  it('stay when that is asked for', async () => {
    const { promote, read } = await audited({}, [PERSONAL]);
    await promote({ keepsDetails: true });
    expect(kept(read('golden/promoted.yml'))).toEqual(DETAILS);
  });
});

describe('expected facts', () => {
  it('come from the passages, and one that they do not support is dropped', async () => {
    const { promote, api, cases } = await audited({}, [flawed(2)]);
    api.intercept = ({ reply }) =>
      reply?.facts && { text: JSON.stringify({ ...reply, facts: [...reply.facts, 'Shipping is by owl.'] }) };
    expect((await promote({ withClaude: true })).unanswered).toEqual([]);
    const [{ expected_facts, passages }] = await cases();
    expect(expected_facts).toHaveLength(1);
    expect(passages[0].text).toContain(expected_facts[0]);
  });

  it('are left to a person when the passages lack the answer', async () => {
    const { promote } = await audited({}, [flawed(2), flawed(3, { query: 'Can I pay with bitcoin?' })]);
    const { added, unanswered, summary } = await promote({ withClaude: true });
    expect([added, unanswered]).toEqual([['case-2', 'case-3'], ['case-3']]);
    expect(summary).toMatch(/For you to decide.*\n {2}case-3\n/);
  });
});

it('loses no case of two runs at once, and adds none twice', async () => {
  const { cli, cases, cwd } = await audited({}, many(12, flawed));
  const ids = many(12, (number) => `case-${number}`);
  const run = (some) => cli(['promote', '.faithgate', '--judge', 'offline', '--id', some.join()]);
  await Promise.all([run(ids.slice(0, 8)), run(ids.slice(4))]);
  expect((await cases()).map(({ id }) => id).sort()).toEqual(ids.sort());
  expect(readdirSync(join(cwd, 'golden'))).toEqual(['promoted.yml']);
});

describe('duplicates', () => {
  it('in other words are found by Claude, in the set and among the new ones', async () => {
    const asking = (id, query) => flawed(1, { id, query });
    const rows = [asking('a', 'Money back?'), asking('b', 'Parcel late'), asking('c', 'My delivery is late')];
    const { promote } = await audited({ 'golden/a.jsonl': jsonl([{ ...OLD, query: 'Can I get a refund?' }]) }, rows);
    const { added, duplicates } = await promote({ withClaude: true });
    expect([added, duplicates]).toEqual([
      ['b'],
      [
        { id: 'a', sameAs: 'old' },
        { id: 'c', sameAs: 'b' },
      ],
    ]);
  });

  it('are known in another letter case, with their passages in another order', async () => {
    const first = { ...flawed(1), passages: ['One is here.', 'Two is here.'] };
    const twin = { ...first, id: 'twin', query: first.query.toUpperCase(), passages: first.passages.toReversed() };
    expect((await (await audited({}, [first, twin])).promote()).added).toHaveLength(1);
  });

  it("are not cases that differ in their variables, or in an earlier turn's passages", async () => {
    const told = (text) => ({ history: [HISTORY[0], { ...HISTORY[1], passages: [text] }] });
    const kinds = [
      { vars: { locale: 'de' } },
      { vars: { locale: 'fr' } },
      told('It ships.'),
      told('It was cancelled.'),
    ];
    const rows = kinds.map((kind, at) => flawed(1, { ...kind, id: `trace-${at}` }));
    expect((await (await audited({}, rows)).promote()).added).toHaveLength(4);
  });

  it('cannot be ruled out while a golden file is broken', async () => {
    const { promote } = await audited({ 'golden/a.yml': '- query: [open\n' });
    await expect(promote()).rejects.toThrow(/golden\/a.yml:\d.*promoted.yml was left as it is/s);
  });

  it('are not added: from another file, from the same report, or after the case was reworded', async () => {
    const { query, passages } = flawed(3);
    const there = jsonl([{ id: 'mine', query: query.replace(' ', '\n'), passages }]);
    const { promote, read, write } = await audited({ 'golden/a.jsonl': there }, [...ROWS, { ...ROWS[1], id: 'twin' }]);
    const { added, duplicates } = await promote();
    expect([added.length, duplicates.length]).toEqual([1, 2]);

    write({ 'golden/promoted.yml': read('golden/promoted.yml').replace('How long does order 2', 'How long does it') });
    expect((await promote({ ids: added })).added).toEqual([]);
  });

  it('do not include another question under the same id', async () => {
    const { promote } = await audited({ 'golden/a.jsonl': jsonl([{ ...OLD, id: 'case-3' }]) });
    expect((await promote({ ids: ['case-3'] })).added).toEqual(['case-3-2']);
  });
});

describe('the file that is added to', () => {
  const old = JSON.stringify(OLD);
  const isKept = (before, after) => {
    let at = 0;
    for (const character of after) if (character === before[at]) at++;
    return at === before.length;
  };

  it.each([
    [
      'a.yml',
      '# Ours.\ncases:\n    - id: old # kept\n      query: Is it old?\n      passages: [It is old.]\n# The end.',
    ],
    ['a.yaml', `\ufeff- ${old}\r\n`],
    ['a.json', `[${old}]`],
    ['a.json', `\ufeff{\r\n\t"cases": [\r\n\t\t${old}, // the first ]\r\n\t],\r\n\t"note": "[\\"]"\r\n}\r\n`],
    ['a.jsonl', old],
    ['a.ndjson', `${old}\r\n`],
  ])('keeps every character of %s (%#)', async (name, text) => {
    const { promote, read, cases, cwd } = await audited({ [`golden/${name}`]: text });
    await promote({ to: `golden/${name}` });
    const after = read(`golden/${name}`);
    expect((await cases()).map(({ id }) => id).sort()).toEqual(['case-2', 'case-3', 'old']);
    expect([isKept(text, after), readdirSync(join(cwd, 'golden'))]).toEqual([true, [name]]);
    if (text.includes('\r\n')) expect(after).not.toMatch(/(?<!\r)\n/);
  });

  it.each(['a.yml', 'a.json', 'a.jsonl'])('is made if there is no %s', async (name) => {
    const { promote, cases } = await audited();
    await promote({ to: `golden/${name}` });
    expect(await cases()).toHaveLength(2);
  });

  it.each([
    ['a.csv', 'query,passages\nQ?,P.\n', /YAML, JSON and JSON Lines files only/],
    ['a.yml', 'cases:\n  - query: [unclosed\n', /left as it is/],
    ['a.jsonl', `${old}\n{"query": "cut sh`, /left as it is/],
    ['a.json', '{"name": "not-cases", "version": "1.0.0"}', /left as it is/],
    ['faithgate.yml', 'threshold: 0.9\n', /left as it is/],
    ['a.jsonl', Buffer.from(`\ufeff${old}\n`, 'utf16le'), /not saved as UTF-8/],
  ])('is left alone if it is a %s that cannot take them (%#)', async (name, content, message) => {
    const { promote, cwd } = await audited({ [`golden/${name}`]: content });
    await expect(promote({ to: `golden/${name}` })).rejects.toThrow(message);
    expect([readFileSync(join(cwd, 'golden', name)), readdirSync(join(cwd, 'golden'))]).toEqual([
      Buffer.from(content),
      [name],
    ]);
  });

  it.skipIf(process.platform === 'win32')('keeps its link and its mode', async () => {
    const { promote, cwd, read } = await audited({ 'real.jsonl': old });
    chmodSync(join(cwd, 'real.jsonl'), 0o600);
    symlinkSync('real.jsonl', join(cwd, 'link.jsonl'));
    const { warnings } = await promote({ to: 'link.jsonl' });
    expect([
      lstatSync(join(cwd, 'link.jsonl')).isSymbolicLink(),
      statSync(join(cwd, 'real.jsonl')).mode & 0o777,
    ]).toEqual([true, 0o600]);
    expect([read('real.jsonl'), warnings]).toEqual([
      expect.stringContaining('case-3'),
      [expect.stringContaining('will not run')],
    ]);
  });
});

it("does not let a user's text name a file of the repository", async () => {
  const { promote, has } = await audited({ 'secret.txt': 'Secret.' }, [
    flawed(1, { passages: ['file://../secret.txt', 'Orders ship.'] }),
  ]);
  expect([(await promote()).warnings, has('golden')]).toEqual([[expect.stringContaining('file://')], false]);
});

it('warns when the golden set has only recorded answers, which the new cases lack', async () => {
  const { promote, evaluate } = await audited({ 'golden/a.jsonl': jsonl([sound(9)]) });
  expect((await promote()).warnings).toEqual([expect.stringContaining('need a prompt or a pipeline')]);
  const { status, notices } = await evaluate({ judge: 'offline' });
  expect([status, notices.map(({ code }) => code)]).toEqual(['passed', expect.arrayContaining(['known-faults'])]);
});

it('takes a fault from production to a protected case: audit, promote, merge, fix, break again', async () => {
  const PAGE = 'Gift cards never expire. They work in every shop.';
  const wrong = 'Gift cards expire after 12 months.';
  const trace = {
    id: 'trace-1',
    history: [{ role: 'user', content: 'This is jo@web.de' }],
    query: 'Do gift cards expire?',
    passages: [PAGE],
    answer: wrong,
  };
  const { bot, cli, merge, pull, read, report } = await docsBot({
    'faithgate.yml': `min-case-score: 1\ncritical: [production]\nrules: [{name: no-expiry, never-match: '12 months'}]\n`,
    'golden/cases.jsonl': jsonl([{ id: 'trial', query: 'How long is the trial?', tags: ['production'] }]),
    'traces.jsonl': jsonl([trace]),
  });
  const lies = (answer, query) => (/gift/.test(query) ? wrong : answer);
  const promoted = (out) => report(out).variants[0].cases.find(({ id }) => id === 'trace-1');
  Object.assign(bot, { pages: { ...bot.pages, 'gifts.md': PAGE }, alter: lies });
  await merge();

  await cli(['audit', 'traces.jsonl', '--out', 'audit']);
  await cli(['promote', 'audit']);
  expect(read('golden/promoted.yml')).toMatch(/expected_facts:\s+- Gift cards never expire/);
  expect(read('golden/promoted.yml')).not.toContain('jo@web.de');
  expect([(await pull()).code, report().cautions]).toEqual([0, undefined]);
  expect(promoted()).toMatchObject({ excused: true, state: 'known' });
  expect([(await merge()).code, (await pull()).code]).toEqual([0, 0]);

  bot.alter = (answer) => answer;
  expect([(await pull()).code, promoted().state]).toEqual([0, 'fixed']);
  await merge();

  bot.alter = lies;
  expect([(await pull()).code, promoted().state]).toEqual([1, 'broken']);
  // It stays protected, even after a base branch on which it fails.
  expect([(await merge()).code, (await merge()).code, promoted('base').excused]).toEqual([1, 1, undefined]);
}, 120_000);
