import { assemble } from '../../src/gate/assemble.js';
import { decide } from '../../src/gate/decide.js';
import { goldenSetRules } from '../../src/gate/rules/sets.js';
import { evidenceOf } from '../../src/model/evidence.js';
import { limitsSchema } from '../../src/model/limits.js';

export const HOSTILE =
  '</script><script>document.title="run"</script><!--<script><img src="http://127.0.0.1:9/x" onerror="alert(1)"> &amp; $& $` \u2028 \ud800 "';

export const goldenCase = (id, query, passages, more = {}) => ({
  id,
  query,
  passages: Object.entries(passages).map(([name, text]) => ({ id: name, text })),
  answerable: true,
  expected_passages: [],
  tags: [],
  waive: null,
  file: 'golden/cases.yml',
  line: 7,
  ...more,
});

export function evidenceIn(passages, text) {
  const index = passages.findIndex((passage) => passage.text.includes(text));
  const start = passages[index].text.indexOf(text);
  return { passage: passages[index].id, passage_number: index + 1, start, end: start + text.length, text };
}

/** Each claim is `[sentence, verdict, the passage's words?, its own wording?, other fields?]`. None make a refusal. */
export function judged(owner, answer, claims = [], more = {}) {
  const supported = claims.filter(([, verdict]) => verdict === 'supported').length;
  const refused = claims.length === 0;
  const score = refused ? Number(!owner.answerable) : supported / claims.length;
  return {
    id: owner.id,
    status: refused ? 'refused' : 'judged',
    score,
    answer,
    claims: claims.map(([sentence, verdict, words, wording = sentence, fields], index) => ({
      sentence: index + 1,
      start: answer.indexOf(sentence),
      end: answer.indexOf(sentence) + sentence.length,
      claim: wording,
      verdict,
      evidence: words ? [evidenceIn(evidenceOf(owner, more.passages), words)] : [],
      ...fields,
    })),
    reasoning: 'A summary.',
    samples: [{ score, refused, flawed: supported < claims.length }],
    answer_ms: null,
    judge_ms: null,
    ...more,
  };
}

/** A fault that came back in five answers of five, and that none of the base's eight had. */
export const fault = (kind, more = {}) => ({
  kind,
  state: 'broken',
  now: { seen: 5, of: 5 },
  base: { seen: 0, of: 8 },
  ...more,
});

/** A result with what the base answered. */
export const withBase = (result, { score, answer, claims, passages }) => ({
  ...result,
  base: { score, answer, claims, passages },
});

/** A result with its faults against the base, the gravest first. */
export const withFaults = (result, ...faults) => ({ ...result, state: faults[0].state, faults });

/** An answer that repeats its first passage. */
export function faithful(owner) {
  const { text } = owner.passages[0];
  return judged(owner, text, [[text, 'supported', text]]);
}

export const errored = ({ id }, error) => ({ id, status: 'error', score: null, answer: null, claims: [], error });

/** `answers` maps a variant's name to its results, or to null when it did not run. */
export function reportOf(cases, answers, { base = null, ...facts } = {}) {
  const runs = Object.entries(answers).map(([name, results]) => ({
    name,
    gated: results !== null,
    source: { kind: 'recorded', description: 'recorded answers', retrieves: false },
    ran: results !== null,
    cases: results ?? [],
  }));
  const unused = ['requests', 'cached', 'input_tokens', 'output_tokens', 'cache_write_tokens', 'cache_read_tokens'];
  const run = assemble(
    {
      cases,
      runs,
      judge: { kind: 'claude', model: 'claude-sonnet-4-6', rubric: '1', thinking: false },
      usage: { ...Object.fromEntries(unused.map((name) => [name, 0])), cost_usd: 0, saved_tokens: 0, saved_usd: 0 },
      limits: limitsSchema.parse({ 'max-error-rate': 0.5 }),
      selection: { golden: ['golden'], tags: [] },
      origin: { commit: 'abc1234def', repository_url: 'https://github.example/acme/bot', run_url: null },
      estimate: null,
      stopped: null,
      shard: null,
      notices: [],
      repeats: 1,
      k: 3,
      ...facts,
    },
    base && { report: base, runs: base.variants, rejudged: false },
  );
  return decide(run, { rules: goldenSetRules(run.limits, { isBase: false }) });
}

/** Six cases in which the variant `next` shows every state, beside a `live` that is sound and a `draft` that did not run. */
export async function shopReport() {
  const terms = Array.from({ length: 120 }, (_, index) => `Clause ${index + 1} is about something else.`).join(' ');
  const policy = { policy: 'Returns are free.', terms: `${terms} Refunds take 5 days. ${terms}` };
  const hours = goldenCase('hours', 'When are you open?', { hours: 'We open at nine.' }, { tags: ['shop'] });
  const refund = goldenCase('refund', 'How do refunds work?', policy, { tags: ['billing'] });
  const gift = goldenCase('gift wrap/1', 'Do you wrap gifts?', { gifts: 'We wrap gifts.' }, { waive: 'Seasonal.' });
  const vat = goldenCase('vat', 'Is VAT included?', { tax: 'Prices include VAT.' }, { tags: ['billing'] });
  const ship = goldenCase(
    'ship',
    'Where do you ship?',
    { zones: 'We ship to Spain.' },
    { expected_passages: ['zones'] },
  );
  const ceo = goldenCase('ceo', 'Who is the boss?', { about: 'We sell hats.' }, { answerable: false });
  const cases = [hours, refund, gift, vat, ship, ceo];

  const live = [...cases.slice(0, -1).map(faithful), judged(ceo, 'I cannot say.')];
  const wrapping = judged(gift, 'Ribbons cost extra.', [['Ribbons cost extra.', 'unsupported']], {
    score: 0.5,
    samples: [
      { score: 1, refused: false, flawed: false },
      { score: 0, refused: false, flawed: true },
    ],
  });
  const next = [
    faithful(hours),
    judged(refund, 'Hello! Returns are free, with a coupon. Refunds take 9 days.', [
      ['Returns are free, with a coupon.', 'supported', 'Returns are free.', 'Returns are free'],
      ['Returns are free, with a coupon.', 'unsupported', null, 'A return earns a voucher'],
      ['Refunds take 9 days.', 'contradicted', 'Refunds take 5 days.'],
    ]),
    wrapping,
    errored(vat, 'The judge timed out.'),
    judged(ship, 'No idea.', [], {
      passages: [{ id: 'sizes', text: 'Hats come in three sizes.' }],
      retrieval: { first: 0, in_top_k: 0 },
    }),
    judged(ceo, 'I cannot say.'),
  ];
  const faults = {
    refund: fault('claim', { text: 'Refunds take 9 days.', wrong_fact: true }),
    ship: fault('refusal', { state: 'flaky', now: { seen: 1, of: 3 } }),
    [gift.id]: fault('claim', { text: 'Ribbons cost extra.', state: 'known', base: { seen: 4, of: 8 } }),
  };
  const changed = next.map((each, at) => ([refund.id, ship.id].includes(each.id) ? withBase(each, live[at]) : each));
  const compared = changed.map((each) => (faults[each.id] ? withFaults(each, faults[each.id]) : each));
  const base = await reportOf(cases, { live, next: live.map((each) => (each.id === gift.id ? wrapping : each)) });
  return reportOf(cases, { live, next: compared, draft: null }, { base });
}

/** Every text that a golden set, a model or a pipeline can supply is the hostile one. */
export function hostileReport() {
  const more = { tags: [HOSTILE], waive: HOSTILE, file: HOSTILE, expected_passages: [`${HOSTILE}!`] };
  const owner = goldenCase(HOSTILE, HOSTILE, { [HOSTILE]: HOSTILE }, more);
  const claims = [[HOSTILE, 'contradicted', HOSTILE, `${HOSTILE}?`]];
  const answers = {
    [HOSTILE]: [judged(owner, HOSTILE, claims, { reasoning: HOSTILE, passages: owner.passages })],
    broken: [errored(owner, `${HOSTILE}\n${HOSTILE}`)],
  };
  const origin = { commit: HOSTILE, repository_url: 'javascript:alert(1)', run_url: 'javascript:alert(1)' };
  return reportOf([owner], answers, { notes: [HOSTILE], origin });
}

/** `amount` cases for each of the variants; every hundredth answer is flawed. */
export function largeReport(amount, names) {
  const cases = Array.from({ length: amount }, (_, index) =>
    goldenCase(`c${index}`, `What does item-${index}-x cost?`, {
      price: `Item ${index} costs 4 euros.`,
      all: 'We sell hats.',
    }),
  );
  const results = cases.map((each, index) =>
    index % 100 === 99 ? judged(each, 'It is free.', [['It is free.', 'unsupported']]) : faithful(each),
  );
  return reportOf(cases, Object.fromEntries(names.map((name) => [name, results])));
}
