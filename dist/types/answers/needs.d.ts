import type { Case } from '../model/case.js';
import type { Settings } from '../settings/resolve.js';
import { type Variant } from './variant.js';
/** What the prompts and requests of a run need from its cases and do not get. Checked before anything is sent. */
export declare function answerProblems(cases: readonly Case[], variants: readonly Variant[], settings: Settings): string[];
