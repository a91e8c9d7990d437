// What a sample remembers of the traces that it skipped.
import { MOST_LISTED_SKIPS } from '../model/audit.js';
import type { TraceFacts } from '../model/case.js';
import { unlessTooDeep } from './export.js';
import type { Gathered } from './shortlist.js';
import type { Skip } from './skips.js';
import { type CaseRules, skippedFacts } from './to-case.js';

export interface SkipExample {
  skip: Skip;
  /** The skipped trace that ranks lowest, so that every reading of an export names the same one. */
  trace: Gathered;
  /** The lowest few. They show when, and for whom, requests fail. */
  listed: { rank: number; facts: TraceFacts }[];
}

export class SkipLog {
  /** One for each reason. */
  readonly examples: SkipExample[] = [];
  readonly #rules: CaseRules;

  constructor(rules: CaseRules) {
    this.#rules = rules;
  }

  /** Returns the place of the skip's reason among the examples. */
  add(skip: Skip, trace: Gathered): number {
    const { traceId: id, rank, spans } = trace;
    const example = this.examples.find((each) => each.skip.reason === skip.reason) ?? { skip, trace, listed: [] };
    if (!this.examples.includes(example)) this.examples.push(example);
    if (rank < example.trace.rank) Object.assign(example, { skip, trace });
    if (skip.code !== 'no-request' && rank < (example.listed[MOST_LISTED_SKIPS - 1]?.rank ?? Infinity)) {
      const facts = unlessTooDeep(() => skippedFacts(spans, id, this.#rules)) ?? { id, time: null, model: null };
      example.listed = [...example.listed, { rank, facts }].sort((a, b) => a.rank - b.rank).slice(0, MOST_LISTED_SKIPS);
    }
    return this.examples.indexOf(example);
  }
}
