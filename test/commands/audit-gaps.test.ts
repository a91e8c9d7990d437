import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { renderMarkdown } from '../../src/report/markdown/render.js';
import { renderTerminal } from '../../src/report/terminal.js';
import { withoutText } from '../../src/report/without-text.js';
import { apiError } from '../fakes/anthropic.js';
import { measureOf } from '../fakes/anthropic-measures.js';
import { flawed, jsonl, many, refused, sound } from '../support/cases.js';
import { project } from '../support/project.js';

const asking = (query, passages) => (number) => refused(number, { query: query.replace('#', number), passages });
const ROWS = [
  ...many(26),
  ...many(5, asking('Does voucher # expire?', []), 100),
  ...many(3, flawed, 200),
  ...many(6, asking('What is the weather in zone #?', [{ id: 'a', text: 'Parcels leave daily.' }]), 300),
];

async function auditing(rows = ROWS) {
  const repository = await project(undefined, { 'log.jsonl': jsonl(rows) });
  const settings = { audit: 'log.jsonl', threshold: 0, 'trace-url': 'https://t.example/{trace_id}' };
  const sent = (kind) => repository.api.calls.filter(({ params }) => measureOf(params) === kind);
  return { ...repository, sent, audit: (more = {}) => repository.evaluate({ ...settings, ...more }) };
}
const summary = ({ audit }) => audit.gaps.map(({ title, cause, cases }) => [title, cause, cases.length]);
const codes = ({ notices }) => notices.map(({ code }) => code);
const BY_CLAUDE = [
  ['Does voucher expire?', 'missing', 5],
  ['How long does order take?', 'mishandled', 3],
  ['What is the weather in zone?', 'off-topic', 6],
];

describe('with Claude', () => {
  it('each topic has its share, its cause and its traces, and those off the subject come last', async () => {
    const { audit, read } = await auditing();
    const report = await audit();
    expect(summary(report)).toEqual(BY_CLAUDE);
    expect(report.audit.gaps[0]).toMatchObject({
      share: 5 / 40,
      interval: [expect.closeTo(0.055), expect.closeTo(0.261)],
      refused: 5,
      flawed: 0,
      examples: Array(3).fill({
        query: expect.stringMatching(/voucher/),
        url: expect.stringMatching(/t.example.case-10/),
      }),
    });
    for (const shown of [read('.faithgate/report.md'), renderTerminal(report)]) {
      expect(shown).toMatch(/Does voucher expire\?.*13% \(5–26%\).*5 refused.*write a page/);
      expect(shown).toContain('t.example/case-10');
    }
  });

  it('sends a bounded number of requests, however large the audit', async () => {
    const { audit, sent, api } = await auditing(many(330, refused).map((row) => ({ ...row, answer: '…' })));
    const { audit: found } = await audit({ sample: 'all', policy: 'threshold' });
    expect([sent('diagnosis').length, sent('grouping').length, api.requests]).toEqual([15, 1, 16]);
    expect(found.gaps).toMatchObject([{ share: 1, of: 300 }]);
  });

  it.each([
    ['leaves a question out', ({ topics, needs }) => ({ topics, needs: needs.slice(1) })],
    ['puts one in two topics', ({ topics, needs }) => ({ topics, needs: [...needs, { need: 1, topic: 2 }] })],
    ['names no such topic', ({ topics, needs }) => ({ topics: topics.slice(0, 2), needs })],
  ])('asks again when a reply %s', async (_, spoil) => {
    const { audit, api, sent } = await auditing();
    api.intercept = ({ params, reply, text }) =>
      measureOf(params) === 'grouping' && !text.includes('discarded')
        ? { text: JSON.stringify(spoil(reply)) }
        : undefined;
    expect([summary(await audit()), sent('grouping').length]).toEqual([BY_CLAUDE, 2]);
  });

  it('gives no cause for questions that the model will not read', async () => {
    const { audit, api } = await auditing();
    api.intercept = ({ params }) =>
      measureOf(params) === 'diagnosis' ? { text: '', stop_reason: 'refusal' } : undefined;
    expect(new Set((await audit()).audit.gaps.map(({ cause }) => cause))).toEqual(new Set([null, 'off-topic']));
  });

  it('falls back on words when the API fails, and keeps the verdict', async () => {
    const { audit, api } = await auditing();
    api.intercept = ({ params }) => (measureOf(params) === 'grouping' ? apiError(401, 'no') : undefined);
    const report = await audit();
    expect([report.status, codes(report)]).toEqual(['passed', expect.arrayContaining(['gaps-by-words'])]);
    expect(report.audit.gaps.flatMap(({ cases }) => cases)).toHaveLength(14);
  });

  it('stays within max-cost, and keeps the verdict', async () => {
    const { audit, api, sent } = await auditing();
    api.intercept = ({ params }) => (measureOf(params) === 'diagnosis' ? apiError(400, 'no') : undefined);
    await audit();
    const report = await audit({ 'max-cost': 0.001 });
    expect([report.status, report.usage.requests, sent('diagnosis').length]).toEqual(['passed', 0, 1]);
    expect(codes(report)).toContain('gaps-by-words');
  });

  it('is priced by a dry run, and paid for once', async () => {
    const { audit } = await auditing();
    const requests = async (more = {}) => (await audit({ 'dry-run': true, ...more })).estimate.requests;
    expect((await requests()) - (await requests({ shard: '1/1' }))).toBe(2);
    await audit();
    expect([await requests(), (await audit()).usage.requests]).toEqual([0, 0]);
  });

  it('is left by shards to their merge, which counts its cost and seals its replies', async () => {
    const { audit, evaluate, sent, cwd } = await auditing();
    const shards = [];
    for (const index of [1, 2]) shards.push(await audit({ shard: `${index}/2`, out: `shards/${index}` }));
    expect([shards[0].audit.gaps, sent('grouping')]).toEqual([undefined, []]);

    const merged = await evaluate({ merge: 'shards', 'cache-dir': 'merged' });
    expect(summary(merged)).toEqual(BY_CLAUDE);
    expect(merged.usage.requests).toBe(shards[0].usage.requests + shards[1].usage.requests + 2);
    const files = readdirSync(join(cwd, 'merged'), { recursive: true, withFileTypes: true }).filter((each) =>
      each.isFile(),
    );
    const cached = files.map(({ parentPath, name }) => readFileSync(join(parentPath, name), 'utf8')).join();
    expect([cached.includes('sealed'), cached.includes('voucher')]).toEqual([true, false]);

    const keyless = await evaluate({ merge: 'shards', 'anthropic-api-key': undefined, cache: false });
    expect([keyless.status, codes(keyless)]).toEqual(['passed', expect.arrayContaining(['gaps-by-words'])]);
  });
});

describe('offline', () => {
  const offline = async (rows) => summary(await (await auditing(rows)).audit({ judge: 'offline' }));

  it('groups by shared words, and gives a cause only where nothing was retrieved', async () => {
    expect(await offline(ROWS)).toEqual([
      ['weather, zone', null, 6],
      ['voucher, expire', 'missing', 5],
      [expect.stringContaining('order'), null, 3],
    ]);
  });

  it('passes over a word that every question has, and reads a follow-up with the question before it', async () => {
    const ask = (number, query, more = {}) => refused(number, { query, ...more });
    const rows = [
      ...many(20, (number) => sound(number, { query: `When does Acme ship order ${number}?` })),
      ask(30, 'Does Acme accept vouchers?'),
      ask(31, 'My Acme voucher is lost'),
      ask(32, 'And online?', { history: [{ role: 'user', content: 'Where can I redeem a voucher?' }] }),
      ask(33, 'Is Acme hiring?'),
    ];
    expect(await offline(rows)).toEqual([
      [expect.stringContaining('voucher'), null, 3],
      ['Is Acme hiring?', null, 1],
    ]);
  });
});

it('shows the shares, causes and traces without show-text, and no title or question', async () => {
  const report = withoutText(await (await auditing()).audit());
  expect(JSON.stringify(report)).not.toMatch(/voucher|weather/);
  expect(renderMarkdown(report)).toMatch(/Topic 1 \| 13%.*write a page[\s\S]*t.example\/case-10/);
});
