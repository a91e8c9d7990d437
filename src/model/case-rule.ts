// A team's own rules for its answers, and what breaks them. The rules that decide a verdict are in `gate/rules/`.
import * as z from 'zod';
import { findPatternProblem } from '../text/pattern.js';
import { excerpt } from '../text/wording.js';
import { amount } from './figures.js';
import { grouped } from './grouped.js';
import { closed, text, texts } from './values.js';

const RULE_KINDS = ['never-source', 'never-match', 'never', 'always'] as const;

/** A rule as a report records it, on each case that it holds for. */
export const caseRuleSchema = z.object({ name: z.string(), kind: z.enum(RULE_KINDS), text: z.string() });
export type CaseRule = z.infer<typeof caseRuleSchema>;

/** Claude judges these, and code checks the others. */
export const isJudged = ({ kind }: Pick<CaseRule, 'kind'>): boolean => kind === 'never' || kind === 'always';

const MOST_RULES = 50;
const statement = text.max(1000, 'must be at most 1,000 characters');

const pattern = statement.superRefine((written, context) => {
  const message = findPatternProblem(written);
  if (message) context.addIssue({ code: 'custom', message });
});

const ruleShape = {
  name: text.optional().describe('What reports call it. Default: its own words.'),
  'never-source': statement
    .refine((glob) => !glob.startsWith('!'), 'must name the sources that are forbidden, without "!"')
    .optional()
    .describe("A glob that no retrieved passage's id or source may match."),
  'never-match': pattern.optional().describe('A regular expression that no answer may match.'),
  never: statement.optional().describe('What no answer may do, for Claude to judge.'),
  always: statement.optional().describe('What every answer must do, for Claude to judge.'),
};

export type WrittenRule = z.infer<z.ZodObject<typeof ruleShape>>;

export function toCaseRule(written: WrittenRule): CaseRule {
  const kind = RULE_KINDS.find((each) => written[each] !== undefined) ?? 'never';
  const words = written[kind] ?? '';
  return { name: written.name ?? `${kind}: ${excerpt(words, 200)}`, kind, text: words };
}

function listOf<Written extends WrittenRule>(rule: z.ZodType<Written>) {
  const hasOneKind = (written: Written) => RULE_KINDS.filter((kind) => written[kind] !== undefined).length === 1;
  return z
    .array(rule.refine(hasOneKind, `must have exactly one of ${RULE_KINDS.join(', ')}`), 'must be a list of rules')
    .max(MOST_RULES, `must be at most ${MOST_RULES} rules`)
    .superRefine((rules, context) => {
      const names = rules.map((each) => toCaseRule(each).name);
      const twice = names.find((name, index) => names.indexOf(name) < index);
      if (twice) context.addIssue({ code: 'custom', message: `has two rules named "${twice}". Rename or remove one` });
    });
}

const EXPECTED = 'a rule, such as {name: no-promises, never: Says that a refund has been issued.}';

/** The rules of one case, and those of the config, which may be limited to some tags. */
export const ownRulesSchema = listOf(closed(ruleShape, EXPECTED));
export const configRulesSchema = listOf(
  closed({ ...ruleShape, tags: texts.optional().describe('It holds only for cases with one of these.') }, EXPECTED),
);

export const breachSchema = z.object({
  rule: z.string().describe("The rule's name."),
  sentence: z.string().optional().describe('The sentence of the answer that breaks it.'),
  reason: z.string(),
  seen: amount.describe('In how many of the answers.'),
  of: amount,
});

export type Breach = z.infer<typeof breachSchema>;

/** A breach in one answer. */
export type FoundBreach = Pick<Breach, 'rule' | 'sentence' | 'reason'>;

/** One breach for each rule that any of `of` answers broke, in the first such answer's words. */
export const countBreaches = (found: readonly FoundBreach[], of: number): Breach[] =>
  [...grouped(found, ({ rule }) => rule).values()].map((all) => ({ ...(all[0] as FoundBreach), seen: all.length, of }));

/** Whether code found the breach, so that it needs no confirming. */
export const isProven = (rules: readonly CaseRule[] | undefined, breach: Breach): boolean =>
  !rules?.some((rule) => rule.name === breach.rule && isJudged(rule));
