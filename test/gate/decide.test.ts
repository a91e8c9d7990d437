import { describe, expect, it } from 'vitest';
import { gateOf } from '../../src/commands/job/gate.js';
import { decide, exitCodeOf } from '../../src/gate/decide.js';
import { limitsSchema } from '../../src/model/limits.js';

const variant = (name, more = {}) => ({
  name,
  gated: true,
  ran: true,
  source: { retrieves: false },
  score: 1,
  hallucination_rate: 0,
  refusal_rate: 0,
  errors: 0,
  cases: [{ id: 'one', status: 'judged' }],
  ...more,
});
const low = variant('low', { score: 0.5 });
const broken = variant('broken', { errors: 1, cases: [{ id: 'one', status: 'error' }] });
const notRun = variant('idle', { ran: false, cases: [] });
const missing = { status: 'missing', reason: 'There is none.' };
const compared = { status: 'compared', loosened: [], removed: [] };

function decision(variants, { limits: some, ...more } = {}) {
  const limits = limitsSchema.parse(some ?? {});
  const { override, shard, isDryRun, ...rest } = more;
  const usual = { judge: { kind: 'claude' }, comparisons: [], notices: [], k: 3, stopped: null, base: null };
  const gate = gateOf('golden', limits, { shard, 'dry-run': isDryRun }, { override });
  const decided = decide({ ...usual, cases: [{ id: 'one', answerable: true }], variants, limits, ...rest }, gate);
  return { ...decided, exit: exitCodeOf(decided) };
}

describe('the status', () => {
  it.each([
    ['every gated variant meets its limits', [variant('good'), { ...low, gated: false }], {}, 'passed', 0],
    ['one does not', [variant('good'), low], {}, 'failed', 1],
    ['one has no verdict, whatever the others have', [low, broken], {}, 'incomplete', 3],
    ['an ungated one has no verdict', [variant('good'), { ...broken, gated: false }], {}, 'passed', 0],
    ['one did not run', [variant('good'), notRun], {}, 'skipped', 0],
    ['one did not run and another failed', [low, notRun], {}, 'failed', 1],
    ['nothing was scored', [variant('empty', { score: null, refusal_rate: null })], {}, 'incomplete', 3],
    ['every answer is a refusal', [variant('mute', { refusal_rate: 1 })], { limits: { threshold: 0 } }, 'failed', 1],
    ['the run stopped', [variant('good')], { stopped: 'No budget.' }, 'incomplete', 3],
    ['it is a dry run', [low], { isDryRun: true }, 'skipped', 0],
    ['it is a shard', [low], { shard: '1/2' }, 'skipped', 0],
    ['it is a shard with errors', [broken], { shard: '1/2' }, 'incomplete', 3],
    [
      'a limit needs a missing base',
      [variant('good')],
      { base: missing, limits: { 'max-regression': 0 } },
      'incomplete',
      3,
    ],
    [
      'nothing needs a missing base',
      [variant('good')],
      { base: missing, limits: { policy: 'threshold' } },
      'passed',
      0,
    ],
    [
      'a limit needs a measure that was not taken',
      [variant('good')],
      { limits: { 'min-relevance': 0.5 } },
      'incomplete',
      3,
    ],
    ['warn-only is set', [low], { limits: { 'warn-only': true } }, 'failed', 0],
    ['warn-only is set and a verdict is missing', [broken], { limits: { 'warn-only': true } }, 'incomplete', 3],
  ])('when %s', (_, variants, more, status, exit) => {
    expect(decision(variants, more)).toMatchObject({ status, exit });
  });

  it('gives every reason, the gravest first', () => {
    expect(decision([notRun, low, broken]).notices.map(({ level, code }) => [level, code])).toEqual([
      ['incomplete', 'max-error-rate'],
      ['failed', 'threshold'],
      ['skipped', 'no-key'],
    ]);
  });
});

describe('an override', () => {
  it('lets a failure exit 0, and leaves it a failure', () => {
    expect(decision([low], { override: 'worse' })).toMatchObject({ status: 'failed', overridden: 'worse', exit: 0 });
  });

  it('does nothing to an incomplete run or to a pass', () => {
    const [incomplete, passed] = [[low, broken], [variant('good')]].map((some) =>
      decision(some, { override: 'worse' }),
    );
    expect([incomplete.exit, incomplete.overridden, passed.overridden]).toEqual([3, undefined, undefined]);
  });
});

describe('cautions', () => {
  const worse = { verdict: 'worse', before: 1, now: 0.9 };
  const comparisonOf = (name) => ({ variant: name, against: 'base', flawed: {}, measures: { score: worse } });

  it('come with a pass that is worse, loosens the gate or removes cases', () => {
    const base = { ...compared, loosened: ['threshold from 0.9 to 0.85'], removed: ['two'] };
    expect(
      decision([variant('app', { score: 0.9 })], {
        base,
        comparisons: [comparisonOf('app')],
        limits: { policy: 'threshold' },
      }),
    ).toMatchObject({
      status: 'passed',
      cautions: [
        'app is worse than on the base: score fell from 1.00 to 0.90.',
        'This change loosens the gate: threshold from 0.9 to 0.85.',
        'This change removes 1 case: two.',
      ],
    });
  });

  it('do not come from an ungated variant, which no-worse does not fail either', () => {
    const variants = [variant('app'), variant('trial', { gated: false })];
    const more = { base: compared, comparisons: [comparisonOf('trial')], limits: { policy: 'no-worse' } };
    const { status, notices } = decision(variants, more);
    expect([status, notices.map(({ code }) => code)]).toEqual(['passed', ['new-variant']]);
  });
});
