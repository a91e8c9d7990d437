import type { Label } from './case.js';
import type { Picked } from './columns.js';
export declare function asText({ path, value }: Picked): string;
export declare function asBoolean(picked: Picked): boolean;
export declare function asWaiver(picked: Picked): string | undefined;
export declare function asLabel(picked: Picked): Label;
/** Tags or passage ids: a list, a list in one cell, or text separated by commas, semicolons, bars or line breaks. */
export declare function asNames({ path, value }: Picked): string[];
/** Answers by variant name. One that is null was not recorded. */
export declare function asAnswers({ path, value }: Picked): [string, string][];
