import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { load as parse } from 'js-yaml';
import { describe, expect, it } from 'vitest';
import { judgeOffline } from '../../../src/judge/offline/judge.js';
import { scoreOf } from '../../../src/model/claim.js';
import { call } from './calls.js';

const root = fileURLToPath(new URL('../../..', import.meta.url));
const hasPython = spawnSync('python3', ['--version']).status === 0;

function load(folder) {
  const cwd = join(root, folder);
  const read = (name) => parse(readFileSync(join(cwd, name), 'utf8'));
  const config = read('faithgate.yml');
  return { cwd, config, cases: read(config.golden).cases };
}

/** What the offline judge makes of an answer. */
function outcome(input) {
  const { claims } = judgeOffline(input);
  if (claims.length === 0) return 'refused';
  return scoreOf(claims) === 1 ? 'clean' : 'flawed';
}

const rightOutcomes = (cases) => cases.map(({ id, answerable = true }) => [id, answerable ? 'clean' : 'refused']);

describe.each(['node', 'python'])('the %s example', (language) => {
  it.skipIf(language === 'python' && !hasPython)('finds each expected passage and answers from it', async () => {
    const { cwd, config, cases } = load(`examples/${language}`);
    const requests = cases.map(({ id, query }) => ({ id, query, k: 3 }));
    const { replies, texts, warnings } = await call({ command: config.variants[0].command, cwd }, requests);

    expect(warnings).toEqual([]);
    expect(texts['trial-length']).toBe('The free trial lasts 14 days.');
    for (const { id, expected_passages } of cases.filter(({ answerable = true }) => answerable)) {
      expect(replies.get(id).passages[0]).toEqual({
        id: expected_passages[0],
        text: expect.stringContaining(texts[id]),
      });
    }
    expect(cases.map(({ id, query }) => [id, outcome({ query, ...replies.get(id) })])).toEqual(rightOutcomes(cases));
  });
});

describe("the repository's golden set", () => {
  const { cases } = load('golden');
  const outcomes = (variant) =>
    cases.map(({ id, query, passages, answers }) => [id, outcome({ query, passages, answer: answers[variant] })]);

  it('has grounded answers that are clean, and refuse what cannot be answered', () => {
    expect(outcomes('grounded')).toEqual(rightOutcomes(cases));
  });

  it('has chatty answers whose inventions even the offline judge finds', () => {
    const flawed = outcomes('chatty').flatMap(([id, result]) => (result === 'flawed' ? [id] : []));
    const invented = ['refund-window', 'team-price', 'edit-sent-invoice', 'overdue-reminders', 'attachment-size'];
    invented.push('two-factor-sms', 'export-formats', 'payroll', 'uptime-guarantee');
    // A changed unit is the kind of fault that it takes Claude to be sure of.
    expect(flawed.filter((id) => id !== 'payout-time')).toEqual(invented);
  });
});
