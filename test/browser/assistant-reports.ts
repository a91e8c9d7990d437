// Reports of a chat assistant, with conversations, tools, measures, acceptances, a base and an audit. Model-written.
import { wilsonInterval } from '../../src/gate/statistics/wilson.js';
import { evidenceIn, faithful, fault, goldenCase, judged, reportOf, withBase, withFaults } from './reports.js';

const passagesOf = (texts) => Object.entries(texts).map(([id, text]) => ({ id, text }));
const stated = (sentence, words = sentence) => [sentence, 'supported', words];
const serious = (reason, closest) => ({ severity: 'serious', reason, closest });
const mark = (...items) => ({ score: items.filter(({ ok }) => ok).length / items.length, items });
const MEASURES = Object.fromEntries(
  ['severity', 'completeness', 'relevance', 'citations'].map((name) => [
    name,
    { model: 'claude-sonnet-4-6', rubric: '1' },
  ]),
);

const RETURNS = 'You can return an item within 30 days. Returns are free in the EU. Refunds reach your card in 5 days.';
const ZONES = 'We ship to Spain, México and Canada. Delivery to México takes 8 days.';
const ORDER = { order: 'A-1042', status: 'shipped', carrier: { name: 'DHL', eta: '2026-03-14' }, items: ['Straw hat'] };

/** The same passages, and an answer that gained an invention and a minor flaw. */
function returnsCase() {
  const owner = goldenCase('returns', 'How do returns work?', { returns: RETURNS }, { tags: ['billing'] });
  const [window, free] = ['You can return an item within 30 days.', 'Returns are free in the EU.'];
  const coupon = 'Returns are free in the EU, and you get a €10 voucher.';
  const closest = evidenceIn(owner.passages, 'Refunds reach your card in 5 days.');
  const before = judged(owner, `${window} ${free}`, [stated(window), stated(free)]);
  const now = judged(owner, `${window} ${coupon} It is quick and easy.`, [
    stated(window),
    [coupon, 'supported', free, free],
    [coupon, 'unsupported', null, 'A return earns a €10 voucher.', serious('No passage mentions a voucher.', closest)],
    ['It is quick and easy.', 'unsupported', null, undefined, { severity: 'minor', reason: 'A harmless pleasantry.' }],
  ]);
  return { owner, before, now };
}

/** Retrieval lost the passage that the base's answer rested on, and another was edited. */
function mexicoCase() {
  const owner = goldenCase(
    'mexico',
    'Do you ship to México?',
    {},
    { expected_passages: ['zones'], tags: ['shipping'] },
  );
  const [yes, days] = ['Yes, we ship to México.', 'Delivery takes 8 days.'];
  const before = judged(
    owner,
    `${yes} ${days}`,
    [stated(yes, 'We ship to Spain, México and Canada.'), stated(days, 'Delivery to México takes 8 days.')],
    {
      passages: passagesOf({ zones: ZONES, rates: 'Shipping costs 4 euros for each parcel.' }),
      retrieval: { first: 1, in_top_k: 1 },
    },
  );
  const now = judged(
    owner,
    `${yes} Delivery takes 3 days.`,
    [
      [yes, 'unsupported'],
      ['Delivery takes 3 days.', 'unsupported'],
    ],
    {
      passages: passagesOf({ sizes: 'Hats come in three sizes.', rates: 'Shipping costs 6 euros for each parcel.' }),
      retrieval: { first: 0, in_top_k: 0 },
    },
  );
  return { owner, before, now };
}

/** A follow-up, answered from a tool result, a passage's metadata and an earlier turn's passage. */
function orderCase() {
  const history = [
    { role: 'user', content: 'Is gift wrapping included?' },
    {
      role: 'assistant',
      content: 'Yes, at no charge.',
      passages: passagesOf({ gifts: 'Every order is gift wrapped.' }),
    },
  ];
  const owner = goldenCase(
    'order',
    'And where is my order now?',
    { get_order: JSON.stringify(ORDER) },
    { history, vars: { locale: 'en-GB' } },
  );
  owner.passages[0].metadata = { source: 'Warehouse Lyon' };
  const at = (words, field) => ({ evidence: [{ ...evidenceIn(owner.passages, words), field }] });
  const source = {
    evidence: [{ passage: 'get_order', passage_number: 1, start: 0, end: 0, text: 'Warehouse Lyon', field: 'source' }],
  };
  const now = judged(owner, 'It has shipped. It left from Lyon. It is gift wrapped. UPS is carrying it.', [
    ['It has shipped.', 'supported', null, undefined, at('"status":"shipped"', 'status')],
    ['It left from Lyon.', 'supported', null, undefined, source],
    stated('It is gift wrapped.', 'Every order is gift wrapped.'),
    [
      'UPS is carrying it.',
      'contradicted',
      null,
      undefined,
      { ...at('"name":"DHL"', 'carrier.name'), ...serious('The carrier is DHL.') },
    ],
  ]);
  return { owner, now };
}

/** Faithful, but it lacks a fact and cites the wrong passage. */
function warrantyCase() {
  const [years, receipt] = ['The warranty lasts two years.', 'You need the receipt.'];
  const owner = goldenCase(
    'warranty',
    'What does the warranty cover?',
    { warranty: `${years} ${receipt}`, care: 'Brush felt gently.' },
    { expected_facts: [years, receipt] },
  );
  const answer = 'The warranty lasts two years [2].';
  const marker = {
    text: '[2]',
    ok: false,
    reason: 'Passage 2 is about brushing felt.',
    start: answer.indexOf('[2]'),
    end: answer.length - 1,
  };
  const now = judged(owner, answer, [stated(answer, years)], {
    measures: {
      completeness: mark({ text: years, ok: true }, { text: receipt, ok: false }),
      relevance: mark({ text: owner.query, ok: true }),
      citations: mark(marker),
    },
  });
  return { owner, before: faithful(owner), now };
}

/** Fixed by an acceptance, and newly refused. */
function otherCases() {
  const accept = [{ claim: 'Support answers on Sundays too.', reason: 'The rota changed in March.' }];
  const hours = goldenCase('hours', 'When can I reach support?', { hours: 'Support opens at nine.' }, { accept });
  const [{ claim, reason }] = accept;
  const felt = goldenCase('felt', 'Can I wash a felt hat?', { care: 'Never wash felt.' });
  return [
    {
      owner: hours,
      before: judged(hours, claim, [[claim, 'unsupported']]),
      now: judged(hours, claim, [[claim, 'supported', claim, undefined, { accepted: reason }]]),
    },
    { owner: felt, before: faithful(felt), now: judged(felt, 'I cannot help with that.') },
  ];
}

export async function assistantReport() {
  const all = [returnsCase(), mexicoCase(), orderCase(), warrantyCase(), ...otherCases()];
  const old = all.filter(({ before }) => before);
  const ownersOf = (list) => list.map(({ owner }) => owner);
  const base = await reportOf(ownersOf(old), { assistant: old.map(({ before }) => before) }, { measures: MEASURES });
  const claim = (text, more) => fault('claim', { text, sentence: text, ...more });
  const voucher = all[0].now.claims[2];
  const faults = {
    returns: [
      fault('claim', { text: voucher.claim, reason: voucher.reason, evidence: voucher.closest, cause: 'generation' }),
    ],
    mexico: [
      claim('Delivery takes 3 days.', { base_sentence: 'Delivery takes 8 days.', cause: 'retrieval' }),
      claim('Yes, we ship to México.', { cause: 'retrieval' }),
    ],
    hours: [
      claim('Support answers on Sundays too.', { state: 'fixed', now: { seen: 0, of: 5 }, base: { seen: 8, of: 8 } }),
    ],
    felt: [fault('refusal')],
  };
  const results = all.map(({ now, before }) =>
    faults[now.id] ? withFaults(withBase(now, before), ...faults[now.id]) : now,
  );
  return reportOf(ownersOf(all), { assistant: results }, { base, measures: MEASURES });
}

const estimate = (flawed, answers) => ({
  answers,
  flawed,
  rate: flawed / answers,
  interval: wilsonInterval(flawed, answers),
});

export async function auditReport() {
  const all = [returnsCase(), orderCase(), otherCases()[1]];
  const urls = ['https://traces.example/t/0', 'javascript:alert(1)', undefined];
  const cases = all.map(({ owner }, at) => ({
    ...owner,
    tags: [],
    trace: {
      id: `trace-${at}`,
      time: `2026-03-1${at}T09:30:00.000Z`,
      model: at === 0 ? 'small' : 'large',
      url: urls[at],
    },
  }));
  const report = await reportOf(cases, { production: all.map(({ now }) => now) }, { measures: MEASURES });
  const groups = (rows) => rows.map(([value, flawed, answers]) => ({ value, ...estimate(flawed, answers) }));
  const timeOf = (day) => new Date(Date.UTC(2026, 2, day + 1)).toISOString();
  const figure = (flawed) => ({ value: flawed / 200, of: 200, interval: wilsonInterval(flawed, 200) });
  const flawedByDay = [11, 13, 9, 12, 10, 7, 6, 8, 5, 7, 15, 14];
  return {
    ...report,
    audit: {
      traces: 48_113,
      judged: 200,
      since: '2026-03-10T00:00:00.000Z',
      until: null,
      counts: 'serious',
      estimate: estimate(14, 200),
      refused: 9,
      figures: [{ figure: 'flawed', title: 'Flawed answers', noun: 'share of flaws', better: 'lower', ...figure(14) }],
      skipped: [{ reason: 'content not captured', count: 312, fix: 'Turn on content capture.' }],
      breakdowns: [
        {
          by: 'model',
          groups: groups([
            ['small', 11, 60],
            ['large', 3, 140],
          ]),
        },
        {
          by: 'day',
          groups: groups([
            ['2026-03-10', 3, 70],
            ['2026-03-11', 4, 66],
            ['2026-03-12', 7, 64],
          ]),
        },
      ],
      passages: [
        { id: 'returns', excerpt: RETURNS, flawed: 6, answers: 21, cases: ['returns'] },
        { id: 'get_order', excerpt: JSON.stringify(ORDER), flawed: 3, answers: 4, cases: ['order'] },
      ],
    },
    trend: {
      points: flawedByDay.map((flawed, day) => ({
        ...estimate(flawed, 200),
        time: timeOf(day),
        judge: day < 5 ? 'claude-haiku-4-5' : 'claude-sonnet-4-6',
        score: 0.9,
        figures: { flawed: figure(flawed) },
        worse_in: day > 9 ? ['flawed'] : undefined,
      })),
      change: { delta: 0.037, interval: [0.005, 0.08], p: 0.02, verdict: 'worse', runs: 5 },
      changes: [
        {
          ...{
            figure: 'flawed',
            before: 0.033,
            now: 0.07,
            delta: 0.037,
            interval: [0.005, 0.08],
            p: 0.02,
            verdict: 'worse',
          },
          runs: 5,
          compared: [5, 6, 7, 8, 9].map(timeOf),
          since: '2026-03-11',
          groups: [{ by: 'model', value: 'small', within: 0.18, elsewhere: 0.02, new: false }],
          cases: ['returns', 'order'],
        },
      ],
    },
  };
}
