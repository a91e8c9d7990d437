import { type FileLog } from '../file-log.js';
import { type Value } from './value.js';
/** Every top-level value, so JSON and JSON Lines alike. In the latter, a broken line does not hide those after it. */
export declare function readJson(text: string, log: FileLog): Value[];
