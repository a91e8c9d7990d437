import { ROLES, type Role } from '../../settings/topics/cases.js';
import { type Path } from './paths.js';
export { ROLES, type Role };
/** The `fields` setting: the user's own column or path for a field. */
export type FieldMap = Readonly<Partial<Record<Role, Path>>>;
/** What the settings say about how files are read. */
export interface Reading {
    fields: FieldMap;
    /** `case-lists`: which lists hold the cases, in a file that has several. */
    lists?: readonly string[];
    /** `join-rows`: the column whose value the rows of one case share. */
    join?: Path;
}
/** The roles by which a file's shape and a table's header are recognised. */
export declare const TELLING_ROLES: readonly Role[];
/** How one tool writes its cases. */
export interface Shape {
    name: string;
    /** For each role, the columns that may hold it; the first with a value wins. */
    columns: Readonly<Partial<Record<Role, readonly Path[]>>>;
    /** When given, a file has this shape only if it has one of these columns too. */
    marks?: readonly Path[];
    /** In CSV and JSON Lines, a bar separates the passages. */
    joinsWithBar?: boolean;
    /** A file:// path to a script means "run it", and the query may be a file:// path too. */
    loadsVariables?: boolean;
}
export declare const OWN_SHAPE: Shape;
/** A file takes the shape that explains most of its columns; of equals, the earlier. */
export declare const SHAPES: readonly Shape[];
/** The keys under which a file lists its cases. */
export declare const CONTAINERS: string[];
/** The keys under which a record lists a conversation's turns, each written like a case. The first is Bedrock's. */
export declare const TURN_LISTS: readonly ["conversationTurns", "turns", "conversation"];
/** Where a record keeps a whole conversation as messages, if not in place of its query. */
export declare const MESSAGE_LISTS: readonly Path[];
/** Objects whose keys are the user's own, and so count as columns in messages. */
export declare const COLUMN_GROUPS: string[];
/** Columns whose value is a tag. */
export declare const TAG_COLUMNS: readonly Path[];
/** Where an object that is a passage keeps its text and its id. */
export declare const PASSAGE_TEXT: readonly Path[];
export declare const PASSAGE_ID: readonly Path[];
/** Every column that any tool uses for a role, since people mix one tool's names with another's. */
export declare const namesFor: (role: Role) => readonly Path[];
export declare const isKnownName: (name: string) => boolean;
