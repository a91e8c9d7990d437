import { type FileLog } from '../file-log.js';
import { Mapping, type Value } from '../formats/value.js';
import { type PassageRules } from './passages.js';
export declare const DEFAULT_TEST = "defaultTest";
export declare const SCRIPT: RegExp;
export declare const isTestFile: (item: Value) => item is string;
/** The paths or globs of the files in which this document keeps tests. */
export declare function testFilesOf(document: Value): string[];
/** Every test has the `vars` of its config's `defaultTest`. */
export declare function withDefaultVars(row: Mapping, config: Mapping): Mapping;
/** In a table of tests, the columns are the variables. Those that start with `__` are promptfoo's own. */
export declare function withColumnsAsVars(row: Mapping): Mapping;
/** Fills in `{{name}}` from the row's `vars`, and warns of what only promptfoo could work out. */
export declare function filled(template: string, row: Mapping, rules: PassageRules, log: FileLog): string;
/** Warns of the code that promptfoo would run on a test. `isMoot` says which of it could make no difference. */
export declare function warnOfCode(value: Value, isMoot: (key: string) => boolean, log: FileLog): void;
/** Variables with their file:// values read. One that cannot be read has no value, which matters only if it is used. */
export declare function loadedVars(vars: readonly [string, string][], { readFile }: PassageRules): [string, string][];
