import { type Measurer } from './measure.js';
/** Completeness and relevance share one small request, with no passages in it. */
export declare const coverage: Measurer;
