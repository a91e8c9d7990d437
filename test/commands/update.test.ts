import { chmodSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { docsBot } from '../support/docs-bot.js';

const FILE = 'golden/cases.yml';
const CASES = `# Our cases.
cases:
  - id: price
    query: How much is the Pro plan?
    expected_facts:
      - The Pro plan costs $7 a month.   # agreed with sales
    expected_passages: ["Pro plan costs $7"]

  - id: refund
    query: When is a refund paid?
    expected_facts: [paid within 10 days]
  - id: trial
    query: How long is the trial?
    expected_facts: [The trial lasts 14 days.]
`;
const OFFLINE = ['--judge', 'offline'];

/** A red pull request that raises a price and a period in the documents. */
async function edited(files = { [FILE]: CASES }, flags = []) {
  const repository = await docsBot(files);
  const { bot, merge, pull } = repository;
  await merge(...flags);
  bot.pages['pricing.md'] = bot.pages['pricing.md'].replace('$7', '$9');
  bot.pages['refunds.md'] = bot.pages['refunds.md'].replace('10', '12');
  const red = await pull(...flags);
  return {
    ...repository,
    red,
    update: (...more) => repository.cli(['update', '.faithgate/report.json', ...flags, ...more]),
  };
}

it.each([
  ['Claude', []],
  ['the offline judge', OFFLINE],
])('with %s, an edit to the documents is red until the stale cases are updated', async (_, flags) => {
  const { red, update, pull, read, report, cwd } = await edited(undefined, flags);
  expect([red.code, report().variants[0].cases.map(({ stale }) => stale?.length)]).toEqual([1, [2, 1, undefined]]);
  expect(read('.faithgate/report.md').match(/faithgate update|wrong fact|still faithful/g)).toEqual([
    'faithgate update',
  ]);

  chmodSync(join(cwd, FILE), 0o600);
  expect((await update()).code).toBe(0);
  expect(read(FILE)).toBe(CASES.replaceAll('$7', '$9').replace('10', '12'));
  expect([statSync(join(cwd, FILE)).mode & 0o777, readdirSync(join(cwd, 'golden'))]).toEqual([0o600, ['cases.yml']]);

  expect((await pull(...flags)).code).toBe(0);
  expect([report().cautions, report().base.loosened]).toEqual([undefined, []]);
  expect(report().base.changes).toContain('expected facts updated to follow their source: price, refund');
});

it('shows the diff in a dry run, takes only the named cases, and refuses one that was edited since', async () => {
  const { update, read, write } = await edited(undefined, OFFLINE);
  expect([(await update('--dry-run')).stdout, read(FILE)]).toEqual([
    expect.stringContaining('+ paid within 12 days'),
    CASES,
  ]);
  expect(await update('--id', 'trial')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('"trial" is not stale'),
  });

  await update('--id', 'refund');
  expect(read(FILE)).toBe(CASES.replace('10', '12'));
  const mine = CASES.replace('How much is', 'What does it cost to get');
  write({ [FILE]: mine });
  const { code, stdout } = await update();
  expect([code, read(FILE)]).toEqual([2, mine.replace('10', '12')]);
  expect(stdout).toMatchSnapshot();
});

it('prints the edits for a file that it cannot rewrite', async () => {
  const table = 'id,query,expected_facts\nprice,How much is the Pro plan?,The Pro plan costs $7 a month.\n';
  const { update, read } = await edited({ 'golden/a.csv': table }, OFFLINE);
  const { code, stdout } = await update();
  expect([code, read('golden/a.csv')]).toEqual([0, table]);
  expect(stdout).toMatchSnapshot();
});

it('works from a run that had no base', async () => {
  const { bot, cli, read } = await docsBot({ [FILE]: CASES });
  bot.pages['trial.md'] = bot.pages['trial.md'].replace('14', '30');
  await cli(['run', ...OFFLINE]);
  await cli(['update', '.faithgate', ...OFFLINE]);
  expect(read(FILE)).toBe(CASES.replace('14', '30'));
});

describe('a fact that does not quote its source', () => {
  const REWORDED = 'cases:\n  - {id: trial, query: How long is the trial?, expected_facts: [A trial lasts 14 days.]}\n';

  async function stale() {
    const repository = await docsBot({ [FILE]: REWORDED });
    await repository.merge(...OFFLINE);
    repository.bot.pages['trial.md'] = 'The trial lasts 30 days.';
    await repository.pull(...OFFLINE);
    return repository;
  }

  it('is left to Claude, whose wording must be supported', async () => {
    const { cli, read, api } = await stale();
    expect(await cli(['update', '.faithgate', ...OFFLINE])).toMatchObject({
      code: 2,
      stdout: expect.stringContaining('takes Claude'),
    });
    const dryRun = await cli(['update', '.faithgate', '--dry-run']);
    expect([dryRun.code, dryRun.stdout, api.calls]).toEqual([0, expect.stringContaining('lasts 30 days'), []]);
    const replying =
      (fact) =>
      ({ kind }) =>
        kind !== 'judge' && { text: JSON.stringify({ fact }) };
    api.intercept = replying('The trial lasts 300 days.');
    expect([(await cli(['update', '.faithgate', '--no-cache'])).code, read(FILE)]).toEqual([2, REWORDED]);
    api.intercept = replying('Trial lasts 30 days.');
    await cli(['update', '.faithgate']);
    expect(read(FILE)).toBe(REWORDED.replace('A trial lasts 14', 'Trial lasts 30'));
  });
});
