import { type Mapping } from '../formats/value.js';
import type { Columns } from '../shapes/columns.js';
import { type Path } from '../shapes/paths.js';
/** Some of the different texts in each column that was not read, by its path. */
export type UnreadColumns = ReadonlyMap<Path, readonly string[]>;
export declare function unreadColumns(rows: readonly Mapping[], columns: Columns, hasAnswers: boolean): UnreadColumns;
export declare const isSentence: (text: string) => boolean;
/** The columns that are named like an answer, and are no flag such as `has_answer`. */
export declare const namedLikeAnswers: (unread: UnreadColumns) => Path[];
/** Why this file's cases must not simply be answered by a built-in prompt, if they must not. */
export declare function possibleAnswers(unread: UnreadColumns, cases: number): string | undefined;
/** One line of config, quoted where YAML needs it. */
export declare const mapping: (field: string, source: string) => string;
