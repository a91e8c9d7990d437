import { type Value } from '../formats/value.js';
import { type Path } from './paths.js';
/** A yes or no that `fields` works out from a column: `not out_of_scope`, `type == factual`, `type != refusal|trap`. */
export interface Condition {
    path: Path;
    holds(value: Value | undefined): boolean;
    /** The column's value in words, as in `"status" is "timeout"`. */
    describe(value: Value | undefined): string;
}
export declare function conditionIn(written: string): Condition | undefined;
/** The column that an entry of `fields` reads. */
export declare const columnOf: (written: string) => Path;
