import { type Match, type Source, T } from './coverage.js';
import type { Term } from './terms.js';

export interface Conflict {
  kind: 'number' | 'negation';
  source: Source;
}

const CONTEXT = 3;
const MOST_CANDIDATES = 20;

/** Finds the passage sentence that a claim was taken from, if the claim changes a number or a negation in it. */
export function conflictOf(claim: readonly Term[], matches: readonly Match[]): Conflict | undefined {
  const words = new Set(claim.filter((term) => term.kind !== 'number').map((term) => term.key));
  const shared = matches.map((match) => match.keys.filter((key) => words.has(key)).length);
  const most = shared.reduce((a, b) => Math.max(a, b), 0);
  if (most === 0 || most < T.taken * words.size) return undefined;
  let conflict: Conflict | undefined;
  for (const { source } of matches.filter((_, at) => shared[at] === most).slice(0, MOST_CANDIDATES)) {
    const kind = changesNumber(claim, source.terms) ? 'number' : changesPolarity(claim, source.terms) && 'negation';
    if (!kind) return undefined;
    conflict ??= { kind, source };
  }
  return conflict;
}

/** How alike the surroundings of two terms are; nearer neighbours count for more. */
function likeness(a: readonly Term[], i: number, b: readonly Term[], j: number): number {
  let sum = 0;
  for (let step = 1; step <= CONTEXT; step++) {
    for (const offset of [-step, step]) {
      const key = a[i + offset]?.key;
      if (key !== undefined && key === b[j + offset]?.key) sum += 1 / step;
    }
  }
  return sum;
}

/** The terms of `b`, among those accepted, whose surroundings are most like those of `a[i]`. */
function counterparts(a: readonly Term[], i: number, b: readonly Term[], accept: (term: Term) => boolean) {
  let terms: Term[] = [];
  let fit = 0;
  for (const [j, term] of b.entries()) {
    if (!accept(term)) continue;
    const score = likeness(a, i, b, j);
    if (score > fit) [terms, fit] = [[term], score];
    else if (score === fit) terms.push(term);
  }
  return { terms, fit };
}

function changesNumber(claim: readonly Term[], source: readonly Term[]): boolean {
  return claim.some((term, at) => {
    if (term.kind !== 'number') return false;
    const { terms, fit } = counterparts(claim, at, source, (other) => other.kind === 'number');
    if (terms.some((other) => other.key === term.key)) return false;
    return fit >= (source.some((other) => other.key === term.key) ? 2 : 1);
  });
}

function changesPolarity(claim: readonly Term[], source: readonly Term[]): boolean {
  const outweighs = (a: Term, b: Term) =>
    a.negated && !b.negated && a.clause.negations > b.clause.negations + b.clause.nearNegations;
  return claim.some((term, at) => {
    const { terms } = counterparts(claim, at, source, (other) => other.key === term.key);
    return terms.length > 0 && terms.every((other) => outweighs(term, other) || outweighs(other, term));
  });
}
