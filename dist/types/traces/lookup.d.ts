import type { Span } from './span.js';
/** The values at a path: one from each span that the path names first, or else that of the outermost span with one. */
export declare function mappedIn(outermostFirst: readonly Span[], path: string): unknown[];
export declare function attributesIn(outermostFirst: readonly Span[], names: readonly string[]): Record<string, string>;
