import { type BaseFinder } from './base.js';
import type { Measurement } from './measure.js';
import type { Report } from './report-schema.js';
/** Everything in a report that is not computed from the rest of it. */
export type Facts = Measurement & Pick<Report, 'limits' | 'selection' | 'repeats' | 'k' | 'origin' | 'shard' | 'cases'>;
/** Computes the summaries, the comparisons and the decision. A whole run and merged shards both end here. */
export declare function assembleReport(facts: Facts, findBase: BaseFinder): Promise<Report>;
