import type { Label } from '../../model/case.js';
import { type Value } from '../formats/value.js';
import type { Picked } from './columns.js';
/** Undefined for anything but a way of writing true or false. */
export declare function flagIn(value: Value | undefined): boolean | undefined;
export declare function asText({ path, value }: Picked): string;
export declare function asBoolean(picked: Picked): boolean;
export declare function asWaiver(picked: Picked): string | undefined;
export declare function asLabel(picked: Picked): Label;
/** Tags or passage ids: a list, a list in one cell, or text separated by commas, semicolons, bars or line breaks. */
export declare function asNames({ path, value }: Picked): string[];
/** Answers by variant name. One that is null was not recorded. */
export declare function asAnswers({ path, value }: Picked): [string, string][];
/** A value that is not text reaches prompts and pipelines as JSON. One that is null has no value. */
export declare function asVars({ path, value }: Picked): [string, string][];
/** A list, or text with a fact on each line or between bars. Commas belong to the facts. */
export declare function asFacts(picked: Picked): string[];
/** Ragas keeps a list of references. */
export declare const asReference: (picked: Picked) => string | undefined;
/** Nothing depends on it, so no way of writing it is a problem. */
export declare const asOrigin: ({ value }: Picked) => string;
/** Why a recorded run failed. A flag says only that it did. */
export declare function asError({ path, value }: Picked): string | undefined;
