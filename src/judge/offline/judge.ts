import { count } from '../../messages/wording.js';
import { type Claim, isSupported, type JudgeInput, type Judgement } from '../judgement.js';
import { splitSentences } from '../sentences.js';
import { assertionIn } from './assertions.js';
import { conflictOf } from './conflict.js';
import { coverOf, indexSources, matchesFor, type SourceIndex, T } from './coverage.js';
import { type Term, termsOf } from './terms.js';

/** Changes whenever the rules do: scores from different rubrics are never compared. */
export const OFFLINE_RUBRIC = 'offline-1';

export function judgeOffline({ query, answer, passages }: JudgeInput): Judgement {
  const index = indexSources(passages);
  const asked = termsOf(query);
  const sentences = splitSentences(answer);
  const claims: Claim[] = [];
  for (const [at, { start, end }] of sentences.entries()) {
    const assertion = assertionIn(sentences, at);
    if (assertion === undefined) continue;
    let terms = termsOf(assertion.checked);
    if (terms.length === 0 && sentences.length > 1) continue;
    if (terms.length === 0) terms = asked;
    claims.push({ sentence: at + 1, start, end, claim: assertion.claim, ...check(terms, asked, index) });
  }
  return {
    claims,
    reasoning: `The passages cover ${claims.filter(isSupported).length} of ${count(claims.length, 'claim')}.`,
  };
}

function check(terms: Term[], asked: Term[], index: SourceIndex): Pick<Claim, 'verdict' | 'evidence'> {
  const keys = new Set(terms.map((term) => term.key));
  const matches = matchesFor(keys, index);
  const conflict = conflictOf(terms, matches);
  if (conflict) return { verdict: 'contradicted', evidence: [conflict.source.evidence] };
  const { sources, covered } = coverOf(matches);
  const known = new Set(asked.map((term) => term.key));
  const missing = [...keys].filter((key) => !covered.has(key) && !known.has(key)).length;
  const unseen = terms.filter((term) => !index.has(term.key) && !known.has(term.key));
  const supported = sources.length > 0 && missing <= T.share * keys.size && !unseen.some((t) => t.kind === 'number');
  return supported
    ? { verdict: 'supported', evidence: sources.map((s) => s.evidence) }
    : { verdict: 'unsupported', evidence: [] };
}
