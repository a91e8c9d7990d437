// Stands in for the model when it takes a measure, with rules that a test can predict.
import { GAP_OPENINGS, GAP_REPLIES } from './anthropic-gaps.js';
import { blocksOf } from './anthropic-rules.js';

const wordsOf = (text) =>
  text
    .toLowerCase()
    .replace(/\[[^\]]*\]/g, '')
    .match(/[\p{L}\p{N}]+/gu) ?? [];
const contains = (text, part) => ` ${wordsOf(text).join(' ')} `.includes(` ${wordsOf(part).join(' ')} `);
const numberOf = (sentences, holds) => Number(Object.entries(sentences).find(([, text]) => holds(text))?.[0] ?? 0);

const REPLIES = {
  ...GAP_REPLIES,
  statements: ({ statements, answers }) => ({
    statements: Object.entries(statements).map(([statement, text]) => ({
      statement: Number(statement),
      sentences: answers.map((answer) => numberOf(answer, (sentence) => contains(sentence, text))).filter(Boolean),
    })),
  }),
  /** A flagged claim is minor when it starts with "Overall". */
  severity: ({ flags, passages }) => ({
    reviews: flags.map(({ flag, claim }) => ({
      flag,
      closest: passages.length > 0 ? 1 : 0,
      ...(/^overall/i.test(claim)
        ? { why: 'It only sums up.', kind: 'follows' }
        : { why: 'No passage mentions this.', kind: 'invented' }),
    })),
  }),
  facts: ({ reference }) => ({
    facts: Object.entries(reference).map(([sentence, fact]) => ({ sentence: Number(sentence), fact })),
  }),
  /** An answer is relevant when it has the numbers of its query. */
  coverage: ({ query, answer, facts }) => ({
    facts: Object.entries(facts).map(([fact, text]) => ({
      fact: Number(fact),
      sentence: numberOf(answer, (sentence) => contains(sentence, text)),
    })),
    why: 'It is about an order.',
    relevant: (query.match(/\d+/g) ?? []).every((number) =>
      contains(Object.values(answer).join(' '), `order ${number}`),
    ),
  }),
  /** An answer does what a rule describes when it has the rule's quoted words. */
  rules: ({ rules, answer }) => ({
    rules: Object.entries(rules).map(([rule, { never, always }]) => {
      const words = /"(.+)"/.exec(never ?? always)?.[1] ?? never ?? always;
      const sentence = numberOf(answer, (text) => contains(text, words));
      const why = sentence ? `It says "${words}".` : `It does not say "${words}".`;
      return { rule: Number(rule), why, sentence, broken: never ? sentence > 0 : sentence === 0 };
    }),
  }),
  citations: ({ passages, checks }) => ({
    checks: checks.map(({ check, claims, cites }) => ({
      check,
      evidence: numberOf(Object.assign({}, ...cites.map((number) => passages[number - 1].sentences)), (sentence) =>
        claims.some((claim) => contains(sentence, claim)),
      ),
    })),
  }),
};

const OPENINGS = {
  ...GAP_OPENINGS,
  statements: "You compare an assistant's answers",
  severity: 'You are the second reader',
  facts: 'A team tests an assistant against reference answers',
  coverage: "You check what an assistant's answer covers",
  rules: 'A team has rules for what its assistant says',
  citations: "An assistant's answer cites passages",
};

/** Which measure's request this is, if any. */
export function measureOf({ system }) {
  const text = blocksOf(system)[0]?.text ?? '';
  return Object.keys(OPENINGS).find((name) => text.startsWith(OPENINGS[name]));
}

/** The reply to a measure's request; undefined for any other request. */
export function replyToMeasure(body) {
  const blocks = blocksOf(body.messages[0].content).filter(({ text }) => text.startsWith('{'));
  const name = measureOf(body);
  return name && REPLIES[name](Object.assign({}, ...blocks.map(({ text }) => JSON.parse(text))));
}
