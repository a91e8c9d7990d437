import { type FileLog } from '../file-log.js';
import { type Value } from './value.js';
/** Every document in the file. */
export declare function readYaml(source: string, log: FileLog): Value[];
