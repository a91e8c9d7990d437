import { type Value } from '../../golden/formats/value.js';
import type { RetrievedPassage } from '../../model/result.js';
import type { Redact } from '../../text/secrets.js';
/** Parsed JSON in the form that golden files are read into, so that paths and passages mean the same in both. */
export declare function toValue(json: unknown): Value;
/** Whatever a tool returned is evidence. Its documents are passages, and anything else is its JSON. */
export declare function toolPassages(result: Value): Value[];
export declare function readPassages(items: readonly Value[], redact: Redact): RetrievedPassage[];
