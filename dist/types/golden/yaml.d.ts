import { type Findings } from './findings.js';
import { type Value } from './value.js';
/** Every document in the file. Built from the parser's events, which alone have both the text as typed and its place. */
export declare function readYaml(source: string, findings: Findings): Promise<Value[]>;
