import { type FileLog } from './file-log.js';
import type { GoldenFile } from './files/find.js';
import { type Value } from './formats/value.js';
/** It lies in `cwd`, which is where its `file://` passages are found from. */
export declare const inlineFile: (rows: readonly unknown[], cwd: string) => GoldenFile;
export declare function readInline(items: readonly unknown[], log: FileLog): Value[];
