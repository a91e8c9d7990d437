import type { Columns } from './columns.js';
import type { Findings } from './findings.js';
import type { Draft } from './read-case.js';
import { type FieldMap } from './shapes.js';
/** Says which columns were picked, unless they are all faithgate's own. */
export declare function notePicked(columns: Columns, drafts: readonly Draft[], ignored: ReadonlySet<string>, findings: Findings): void;
/** Warns of each choice that could make a run pass for the wrong reason. */
export declare function warnOfChoices(columns: Columns, fields: FieldMap, drafts: readonly Draft[], findings: Findings): void;
/** Unknown columns are ignored, so `answerble: false` would otherwise change a verdict without a word. */
export declare function warnOfMisspellings(drafts: readonly Draft[], fields: FieldMap, findings: Findings): void;
