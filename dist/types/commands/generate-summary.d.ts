import type { Generated } from './generate.js';
/** What was done and what to do next, for the user. */
export declare function summaryOf(generated: Generated, wanted: number): string;
