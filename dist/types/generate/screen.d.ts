import type { Draft, Flaw } from './draft.js';
/** What is wrong with a draft taken by itself, if anything. */
export declare function flawOf(draft: Draft): Flaw | undefined;
