import { type Measurer } from './measure.js';
/** A second reading of the flagged claims alone. It never changes a verdict, and so never the score. */
export declare const severity: Measurer;
