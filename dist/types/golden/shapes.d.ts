import type { FieldName } from '../settings/field-names.js';
import type { Path } from './paths.js';
/** The `fields` setting: the user's own column or path for a field. */
export type FieldMap = Readonly<Partial<Record<FieldName, Path>>>;
/** `reference_passages` are what should have been retrieved. They stand in only where nothing says what was. */
export type Role = FieldName | 'reference_passages';
/** How one tool writes its cases. A tool's reference answer is listed nowhere, so it can never be judged. */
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
export declare const OWN_SHAPE: {
    readonly name: "faithgate";
    readonly columns: {
        readonly id: readonly ["id"];
        readonly query: readonly ["query"];
        readonly passages: readonly ["passages"];
        readonly answer: readonly ["answer"];
        readonly answers: readonly ["answers"];
        readonly answerable: readonly ["answerable"];
        readonly expected_passages: readonly ["expected_passages"];
        readonly tags: readonly ["tags"];
        readonly waive: readonly ["waive"];
        readonly label: readonly ["label"];
    };
};
/** A file takes the shape that explains most of its columns; of equals, the earlier. */
export declare const SHAPES: readonly Shape[];
/** The keys under which a file lists its cases. */
export declare const CONTAINERS: string[];
/** Bedrock lists a conversation's turns in one record. Each is a case. */
export declare const TURNS = "conversationTurns";
/** promptfoo gives every test the `vars` of its `defaultTest`. */
export declare const DEFAULTS: {
    holder: string;
    field: string;
};
/** Objects whose keys are the user's own, and so count as columns in messages. */
export declare const COLUMN_GROUPS: string[];
/** Columns whose value is a tag. */
export declare const TAG_COLUMNS: readonly Path[];
/** Beside a column named like this, one named `answer` is often the reference. */
export declare const GENERATED_ANSWER: RegExp;
/** Where an object that is a passage keeps its text and its id. */
export declare const PASSAGE_TEXT: readonly Path[];
export declare const PASSAGE_ID: readonly Path[];
/** Every column that any tool uses for a role, since people mix one tool's names with another's. */
export declare const namesFor: (role: Role) => Path[];
export declare const ROLES: readonly Role[];
