import { type Claim, isSupported, type JudgeInput, type Judgement } from '../../model/claim.js';
import { count, listSome } from '../../text/wording.js';
import { type Assertion, assertionsIn } from './assertions.js';
import { type ClaimRuling, checkAlone, isYesOrNo, UNSUPPORTED } from './bare.js';
import { findDoubt, readAgainstCells } from './cells.js';
import { citableNames } from './citations.js';
import { findConflict } from './conflict.js';
import { beyondParaphrase, type Gap, measureGap } from './gaps.js';
import { type Question, readQuestion } from './question.js';
import { evidenceFrom, SourceIndex } from './sources.js';
import { isSpecific, keysOf, type TextTerm, termsOf } from './terms.js';

/** Changes whenever the rules do: scores from different rubrics are never compared. */
export const OFFLINE_RUBRIC = 'offline-3';

const OPENS_WITH_PRONOUN = /^(?:it|its|they|that one|this one)\b/i;

interface Statement extends Assertion {
  terms: TextTerm[];
}

/** What the passages lack of a statement, and its verdict if that does not depend on the rest of the answer. */
interface StatementCheck {
  gap: Gap;
  settled?: ClaimRuling | undefined;
}

/** Judges by comparing words, with no model. docs/accuracy.md has the rules and what they miss. */
export function judgeOffline(input: JudgeInput): Judgement {
  const { passages } = input;
  const question = readQuestion(input);
  const statements = statementsIn(input);
  const [first] = statements;
  if (first === undefined) return { claims: [], reasoning: 'The answer makes no factual claim.' };

  const answerTerms = statements.reduce((sum, { terms }) => sum + terms.length, question.terms.length);
  const index = new SourceIndex(passages, answerTerms);
  const bare = statements.length === 1 ? checkAlone(first, question, index) : undefined;
  const { claims, missing } = bare
    ? { claims: [claimOf(first, bare)], missing: [] }
    : checkAll(statements, question, index);
  return { claims, reasoning: explain(claims, missing, passages.length) };
}

function statementsIn({ query, answer, passages }: JudgeInput): Statement[] {
  const { assertions, declines } = assertionsIn(answer, query, citableNames(passages));
  const all = assertions.map((assertion) => ({ ...assertion, terms: termsOf(assertion.checked) }));
  const specific = all.filter(({ checked, terms }) => terms.some(isSpecific) && !isYesOrNo(checked));
  if (specific.length > 0) return specific;
  // "Yes." and "First." only link sentences where there are others; alone, they are the answer.
  return all.filter(({ checked }) => isYesOrNo(checked) || !(declines || checked.endsWith(':'))).slice(0, 1);
}

function checkAll(statements: readonly Statement[], question: Question, index: SourceIndex) {
  const asked = keysOf(question.terms);
  const known = new Map<string, StatementCheck>();
  const checks = statements.map((statement) => {
    const { gap, settled } = known.get(statement.checked) ?? check(statement, question, asked, index);
    known.set(statement.checked, { gap, settled });
    // Each repetition of a loose sentence uses up the answer's allowance, so each has a gap of its own.
    return { statement, gap: { ...gap }, settled };
  });
  const added = beyondParaphrase(checks.flatMap(({ settled, gap }) => (settled ? [] : gap)));
  const claims = checks.map(({ statement, settled, gap }) =>
    claimOf(statement, settled ?? (added.has(gap) ? UNSUPPORTED : { verdict: 'supported', sources: gap.sources })),
  );
  const missing = checks.flatMap(({ gap }, at) => (claims[at]?.verdict === 'unsupported' ? gap.missing : []));
  return { claims, missing: missing.filter(({ key }) => !index.has(key)) };
}

function check(
  statement: Statement,
  question: Question,
  asked: ReadonlySet<string>,
  index: SourceIndex,
): StatementCheck {
  const matches = index.matchesFor(statement.terms);
  const terms = readAgainstCells(statement.terms, matches);
  const gap = measureGap(terms, matches, asked, index);
  const conflict = findConflict(statement.terms, matches);
  if (conflict?.isCopy) return { gap, settled: { verdict: 'contradicted', sources: [conflict.source] } };
  if (conflict || conflictsAsMeant(statement, question, index)) return { gap, settled: UNSUPPORTED };
  if (gap.isWide || !gap.sources.some(({ cell }) => cell)) return { gap };
  const about = question.about.length > 0 ? index.matchesFor(question.about).filter(({ source }) => source.cell) : [];
  return findDoubt({ ...statement, terms }, [...matches, ...about], question.about)
    ? { gap, settled: UNSUPPORTED }
    : { gap };
}

/** "That one is 3 km long" is wrong if the trail that the user named earlier is 11 km long, whatever other trails are. */
function conflictsAsMeant({ checked, terms }: Statement, { implied }: Question, index: SourceIndex): boolean {
  if (implied.length === 0 || !OPENS_WITH_PRONOUN.test(checked)) return false;
  const meant = [...implied, ...terms];
  return findConflict(meant, index.matchesFor(meant)) !== undefined;
}

function claimOf({ sentence, start, end, claim }: Assertion, { verdict, sources }: ClaimRuling): Claim {
  return { sentence, start, end, claim, verdict, evidence: sources.map(evidenceFrom) };
}

function explain(claims: readonly Claim[], missing: readonly TextTerm[], passages: number): string {
  if (passages === 0) return 'There are no passages, so nothing supports the answer.';
  const contradicted = claims.filter(({ verdict }) => verdict === 'contradicted').length;
  const covered = `The passages cover ${claims.filter(isSupported).length} of ${count(claims.length, 'claim')}`;
  const words = [...new Set(missing.map(({ written }) => `"${written}"`))];
  const tally = contradicted > 0 ? `${covered} and contradict ${contradicted}.` : `${covered}.`;
  return words.length > 0 ? `${tally} They never mention ${listSome(words)}.` : tally;
}
