import type { Template } from './template.js';
/** Four ways to ask, from the loosest to the most guarded, to compare one's own prompt with. */
export declare const BUILTIN_PROMPTS: ReadonlyMap<string, Template>;
