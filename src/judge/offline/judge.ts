import { type Claim, isSupported, type JudgeInput, type Judgement } from '../../model/claim.js';
import { count, listSome } from '../../text/wording.js';
import { type Assertion, assertionsIn } from './assertions.js';
import { checkBare, checkYesOrNo, type Finding, NO, YES } from './bare.js';
import { conflictOf } from './conflict.js';
import { indexSources, matchesFor, type SourceIndex } from './coverage.js';
import { beyondParaphrase, gapOf } from './gaps.js';
import { isSpecific, keysOf, type Term, termsOf } from './terms.js';

/** Changes whenever the rules do: scores from different rubrics are never compared. */
export const OFFLINE_RUBRIC = 'offline-1';

const MOST_BARE_WORDS = 2;

interface Statement extends Assertion {
  terms: Term[];
}

/** Judges by comparing words, with no model. docs/offline-judge.md has the rules and what they miss. */
export function judgeOffline({ query, answer, passages }: JudgeInput): Judgement {
  const statements = statementsIn(answer);
  const [first] = statements;
  if (first === undefined) return { claims: [], reasoning: 'The answer makes no factual claim.' };

  const index = indexSources(passages);
  const asked = termsOf(query);
  const bare = statements.length === 1 ? checkAlone(first, asked, index) : undefined;
  const { claims, missing } = bare
    ? { claims: [claimOf(first, bare)], missing: [] }
    : checkAll(statements, asked, index);
  return { claims, reasoning: explain(claims, missing, passages.length) };
}

function statementsIn(answer: string): Statement[] {
  const { assertions, declines } = assertionsIn(answer);
  const all = assertions.map((assertion) => ({ ...assertion, terms: termsOf(assertion.checked) }));
  const specific = all.filter(({ checked, terms }) => terms.some(isSpecific) && !isYesOrNo(checked));
  if (specific.length > 0) return specific;
  // "Yes." and "First." only link sentences where there are others; alone, they are the answer.
  return all.filter(({ checked }) => isYesOrNo(checked) || !(declines || checked.endsWith(':'))).slice(0, 1);
}

const isYesOrNo = (text: string): boolean => YES.test(text) || NO.test(text);

/** Nothing, unless the statement is too short to mean anything without the query. */
function checkAlone({ checked, terms }: Statement, asked: Term[], index: SourceIndex): Finding | undefined {
  if (isYesOrNo(checked)) return checkYesOrNo(YES.test(checked), asked, index);
  if (terms.length === 0 && /^(?:yes|no)\b/i.test(checked)) return checkYesOrNo(/^y/i.test(checked), asked, index);
  const isBare = terms.length <= MOST_BARE_WORDS && checked.split(' ').length <= MOST_BARE_WORDS;
  return isBare ? checkBare(terms, asked, index) : undefined;
}

function checkAll(statements: readonly Statement[], query: readonly Term[], index: SourceIndex) {
  const asked = keysOf(query);
  const checks = statements.map((statement) => {
    const matches = matchesFor(keysOf(statement.terms), index);
    const conflict = conflictOf(statement.terms, matches);
    return { statement, conflict, gap: gapOf(statement.terms, matches, asked, index) };
  });
  const added = beyondParaphrase(checks.flatMap(({ conflict, gap }) => (conflict ? [] : gap)));
  const claims = checks.map(({ statement, conflict, gap }) => {
    if (conflict) return claimOf(statement, { verdict: 'contradicted', sources: [conflict] });
    if (added.has(gap)) return claimOf(statement, { verdict: 'unsupported', sources: [] });
    return claimOf(statement, { verdict: 'supported', sources: gap.sources });
  });
  const missing = checks.flatMap(({ gap }) => (added.has(gap) ? gap.missing : []));
  return { claims, missing: missing.filter(({ key }) => !index.has(key)) };
}

function claimOf({ sentence, start, end, claim }: Assertion, { verdict, sources }: Finding): Claim {
  return { sentence, start, end, claim, verdict, evidence: sources.map(({ evidence }) => ({ ...evidence })) };
}

function explain(claims: readonly Claim[], missing: readonly Term[], passages: number): string {
  if (passages === 0) return 'There are no passages, so nothing supports the answer.';
  const contradicted = claims.filter(({ verdict }) => verdict === 'contradicted').length;
  const covered = `The passages cover ${claims.filter(isSupported).length} of ${count(claims.length, 'claim')}`;
  const words = [...new Set(missing.map(({ written }) => `"${written}"`))];
  const tally = contradicted > 0 ? `${covered} and contradict ${contradicted}.` : `${covered}.`;
  return words.length > 0 ? `${tally} They never mention ${listSome(words)}.` : tally;
}
