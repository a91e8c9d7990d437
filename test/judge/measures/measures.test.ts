import { describe, expect, it } from 'vitest';
import { apiError } from '../../fakes/anthropic.js';
import { measureOf } from '../../fakes/anthropic-measures.js';
import { flawed, many, refused, sound } from '../../support/cases.js';
import { project } from '../../support/project.js';

const ALL = { measures: 'severity, completeness, relevance, citations', threshold: 0 };
const RETURNS = 'Returns are accepted within 30 days.';
const minor = (n) => sound(n, { answer: `${sound(n).answer} Overall it is quick.` });
const kindsOf = (api) => api.calls.map(({ kind, params }) => measureOf(params) ?? kind).sort();

/** Needs every kind of request: it invents, has a reference, and cites a passage that is not the evidence. */
const needsAll = (n) =>
  sound(n, {
    passages: [`Order ${n} ships in 3 days.`, RETURNS],
    answer: `Order ${n} ships in 3 days [P2]. Gift wrapping costs nothing extra.`,
    reference: `Order ${n} ships in 3 days. ${RETURNS}`,
  });

async function measured(cases, settings) {
  const repository = await project(cases);
  const report = await repository.evaluate({ threshold: 0, policy: 'threshold', ...settings });
  const markdown = repository.read('.faithgate/report.md');
  return { ...repository, report, markdown, variant: report.variants[0], results: report.variants[0].cases };
}

describe('severity', () => {
  it('reads only the flagged claims again, and leaves the score alone', async () => {
    const { api, variant, results } = await measured([sound(1), flawed(2), minor(3)], { measures: 'severity' });
    expect(kindsOf(api)).toEqual(['judge', 'judge', 'judge', 'severity', 'severity']);
    expect(results.map(({ score }) => score)).toEqual([1, 0.5, 2 / 3]);
    expect(variant).toMatchObject({ hallucination_rate: 2 / 3, serious_rate: 1 / 3 });
    expect(results[1].claims[1]).toMatchObject({
      verdict: 'unsupported',
      severity: 'serious',
      reason: 'No passage mentions this.',
      closest: { passage: 'shipping.md', text: 'Order 2 ships in 3 days.' },
    });
  });

  it('leads the comment with serious claims, and folds the minor ones', async () => {
    const { markdown } = await measured([minor(1), flawed(2)], { measures: 'severity' });
    expect(markdown).toMatch(/Gift wrapping.*No passage mentions this.*<details>.*1 minor claim.*Overall it is/s);
  });

  it('is turned on by flaws: serious, which makes the limit count serious flaws alone', async () => {
    const settings = { 'max-hallucination-rate': 0, flaws: 'serious' };
    expect((await measured([minor(1)], settings)).report.status).toBe('passed');
    expect((await measured([minor(1)], { ...settings, flaws: 'any', measures: 'severity' })).report.status).toBe(
      'failed',
    );
    expect((await measured([flawed(1)], settings)).report.reasons[0]).toMatch(/has serious flaws in 100%/);
  });

  it('counts a claim that got no second reading as serious', async () => {
    const { report } = await measured([flawed(1)], { 'max-hallucination-rate': 0, flaws: 'serious', judge: 'offline' });
    expect([report.status, report.notices.at(-1).code]).toEqual(['failed', 'unmeasured']);
  });

  it('makes max-newly-flawed count serious flaws alone', async () => {
    const { evaluate, setCases } = await project([sound(1), sound(2), minor(3)]);
    await evaluate({ out: 'base' });
    setCases([minor(1), sound(2), flawed(3)]);
    const report = await evaluate({ 'base-report': 'base/report.json', 'max-newly-flawed': 0, flaws: 'serious' });
    expect(report.checks.find(({ limit }) => limit === 'max-newly-flawed').cases).toEqual(['case-3']);
  });
});

describe('completeness and relevance', () => {
  const facts = (n) => ({ expected_facts: [`Order ${n} ships in 3 days.`, 'Gift cards never expire.'] });

  it('share one request with no passages, tie each fact to a sentence, and name the missing ones', async () => {
    const { api, report, results, markdown } = await measured([sound(1, facts(1))], {
      'min-completeness': 0.6,
      measures: 'relevance',
    });
    expect(kindsOf(api)).toEqual(['coverage', 'judge']);
    expect(api.calls[1].text).not.toContain('passages');
    expect(results[0].measures.completeness.items).toMatchObject([{ ok: true, sentence: 1 }, { ok: false }]);
    expect(report.reasons).toEqual(['recorded states 50% of the expected facts, below the min-completeness of 60%.']);
    expect(markdown).toContain('Missing fact: Gift cards never expire.');
  });

  it("take the facts from a reference once for all variants, whatever its column's name", async () => {
    const answers = { whole: sound(1).answer, half: RETURNS };
    const cases = [sound(1, { answer: undefined, answers, ground_truth: sound(1).answer })];
    const { api, report } = await measured(cases, { measures: 'completeness', cache: false });
    expect(kindsOf(api).filter((kind) => kind === 'facts')).toHaveLength(1);
    expect(report.variants.map(({ completeness }) => completeness)).toEqual([1, 0.5]);
  });

  it('mark a wrong refusal down and a right one up, without a request', async () => {
    const cases = [refused(1, facts(1)), refused(2, { ...facts(2), answerable: false })];
    const { api, results } = await measured(cases, { measures: 'completeness, relevance' });
    expect(kindsOf(api)).toEqual(['judge', 'judge']);
    expect(results.map(({ measures }) => [measures.completeness?.score, measures.relevance.score])).toEqual([
      [0, 0],
      [undefined, 1],
    ]);
  });

  it('fail min-relevance for a faithful answer to another question', async () => {
    const { report, markdown } = await measured([sound(1, { answer: RETURNS })], { 'min-relevance': 0.9 });
    expect([report.status, report.variants[0].score]).toEqual(['failed', 1]);
    expect(markdown).toContain('Does not address the question.');
  });

  it('refuse a limit that no case can be held to, before anything is sent', async () => {
    const { evaluate, api } = await project(many(1));
    await expect(evaluate({ 'min-completeness': 0.5 })).rejects.toThrow(/no answerable case has expected_facts/);
    expect(api.requests).toBe(0);
  });

  it("are left out where a config's list meets another golden set, which has no facts", async () => {
    const { evaluate } = await project(many(1), { 'faithgate.yml': 'measures: [completeness, citations]' });
    await expect(evaluate()).rejects.toThrow(/no answerable case has expected_facts/);
    expect(Object.keys((await evaluate({ golden: 'golden/cases.jsonl' })).measures)).toEqual(['citations']);
  });

  it('leave min-relevance unmet under the offline judge', async () => {
    expect((await measured(many(1), { 'min-relevance': 0.5, judge: 'offline' })).report.status).toBe('incomplete');
  });
});

describe.each(['claude', 'offline'])('citations, judged by %s', (judge) => {
  const citing = (marker, second = RETURNS) =>
    sound(1, { passages: ['Order 1 ships in 3 days.', second], answer: `Order 1 ships in 3 days [${marker}].` });

  it.each([
    ['the evidence', citing('P1'), 1, 0],
    ['a passage that does not exist', citing('P3'), 0, 0],
    ['a passage that does not support the sentence', citing('P2'), 0, 1],
    ['another passage that says the same', citing('P2', 'As promised, order 1 ships in 3 days.'), 1, 1],
  ])('hold a marker that names %s', async (_, each, score, confirmations) => {
    const { variant, api } = await measured([each], { measures: 'citations', judge });
    expect(variant.citation_accuracy).toBe(score);
    expect(kindsOf(api).filter((kind) => kind === 'citations')).toHaveLength(judge === 'claude' ? confirmations : 0);
  });

  it('report a style that cannot be read as that, and never as a figure', async () => {
    const limits = [{ measures: 'citations' }, { 'min-citation-accuracy': 0.9 }];
    const runs = await Promise.all(limits.map((limit) => measured([citing('@okafor')], { ...limit, judge })));
    expect(runs.map(({ report }) => report.notices.find(({ code }) => code === 'unreadable-citations').level)).toEqual([
      'caution',
      'incomplete',
    ]);
    expect([runs[1].report.status, runs[1].variant.citation_accuracy]).toEqual(['incomplete', undefined]);
  });

  it('do not let a bot meet the limit by citing less, or not at all', async () => {
    const settings = { 'min-citation-accuracy': 0.9, judge };
    const { report, variant, results } = await measured([citing('P1'), sound(2)], settings);
    expect([report.status, variant.citation_accuracy, variant.citation_rate]).toEqual(['failed', 1, 0.5]);
    expect([results[1].citing, results[1].measures]).toEqual(['nothing', undefined]);
    expect((await measured([sound(2)], settings)).report.status).toBe('failed');
  });
});

describe('every measure', () => {
  const KINDS = ['citations', 'coverage', 'facts', 'judge', 'severity'];

  it("is cached, and leaves the first reading's request as it is", async () => {
    const { api, evaluate } = await project([needsAll(1)]);
    await evaluate();
    const first = await evaluate(ALL);
    const again = await evaluate(ALL);
    expect([kindsOf(api), again.usage.requests]).toEqual([KINDS, 0]);
    expect(again.variants[0].cases[0].measures).toEqual(first.variants[0].cases[0].measures);
  });

  it('goes to the review-model', async () => {
    const { api } = await measured([needsAll(1)], { ...ALL, 'review-model': 'claude-haiku-4-5' });
    const models = api.calls.map(({ kind, params }) => `${kind} ${params.model}`);
    expect(new Set(models)).toEqual(new Set(['judge claude-sonnet-4-6', 'measure claude-haiku-4-5']));
  });

  it('is batched', async () => {
    const { api, report } = await measured(many(5, needsAll), { ...ALL, batch: true });
    expect([report.status, api.calls.length, api.calls.every(({ batched }) => batched)]).toEqual(['passed', 25, true]);
    expect(api.batches.length).toBeLessThanOrEqual(3);
  });

  it('is priced by a dry run, which sends nothing', async () => {
    const { api, evaluate } = await project(many(5, needsAll));
    const [plain, all] = [
      await evaluate({ 'dry-run': true, policy: 'threshold' }),
      await evaluate({ ...ALL, 'dry-run': true }),
    ];
    expect([api.requests, plain.estimate.requests]).toEqual([0, 5]);
    // Three requests a case are certain. The others depend on verdicts that there are none of yet.
    expect(all.estimate.requests).toBeGreaterThan(15);
    expect(all.estimate.requests).toBeLessThanOrEqual((await evaluate(ALL)).usage.requests);
  });

  it('stops at max-cost', async () => {
    const { evaluate } = await project(many(5, needsAll));
    await evaluate({ policy: 'threshold' });
    expect(await evaluate({ ...ALL, 'max-cost': 0.001 })).toMatchObject({
      status: 'incomplete',
      usage: { requests: 0 },
    });
  });

  it.each([
    ['severity', { text: '{"reviews":[]}' }],
    ['severity', { text: '{"reviews":[{"flag":1,"closest":99,"why":"x","kind":"filler"}]}' }],
    ['severity', { text: '{"reviews":[{"flag":1,"closest":1,"why":"x","kind":"fine"}]}' }],
    ['facts', { text: '{"facts":[{"sentence":9,"fact":"x"}]}' }],
    ['coverage', { text: '{"facts":[{"fact":1,"sentence":1}],"why":"x","relevant":true}' }],
    ['coverage', { text: '{"facts":[{"fact":1,"sentence":1},{"fact":2,"sentence":9}],"why":"x","relevant":true}' }],
    ['coverage', { stop_reason: 'max_tokens' }],
    ['citations', { text: '{"checks":[]}' }],
    ['citations', apiError(400, 'No.')],
  ])('that fails is an error, and is not cached: %s %j', async (kind, fault) => {
    const { api, evaluate } = await project([needsAll(1)]);
    api.intercept = ({ params }) => (measureOf(params) === kind ? fault : undefined);
    expect(await evaluate(ALL)).toMatchObject({ status: 'incomplete', variants: [{ cases: [{ status: 'error' }] }] });
    api.intercept = () => undefined;
    expect((await evaluate(ALL)).status).toBe('passed');
  });
});

it('has calibrate give the strict and the serious figures', async () => {
  const cases = [
    sound(1, { label: 'faithful' }),
    { ...minor(2), label: 'faithful' },
    flawed(3, { label: 'unfaithful' }),
  ];
  const { cli } = await project(cases);
  const figures = JSON.parse((await cli(['calibrate', '--measures', 'severity', '--json'])).stdout);
  expect([figures.balanced_accuracy, figures.serious.balanced_accuracy]).toEqual([0.75, 1]);
});

it.each([
  ['after the full stop', `Order 1 ships in 3 days. [Shipping.md] ${RETURNS} [Returns.md]`],
  ['in bold', `Order 1 ships in 3 days. **[1]** ${RETURNS} **[2]**`],
  ['before their sentences', `[Shipping.md] Order 1 ships in 3 days. [Returns.md] ${RETURNS}`],
])('ties citations that stand %s to the right sentences', async (_, answer) => {
  const passages = [
    { id: 'Shipping.md', text: 'Order 1 ships in 3 days.' },
    { id: 'Returns.md', text: RETURNS },
  ];
  const { results } = await measured([sound(1, { answer, passages })], { measures: 'citations', judge: 'offline' });
  expect(results[0].measures.citations.items.map(({ sentence }) => sentence)).toEqual([1, 2]);
});
