import type { RawLayer } from './layer.js';
export interface ConfigFile extends RawLayer {
    path: string;
    folder: string;
}
export declare const findConfig: (cwd: string) => string | undefined;
export declare function readConfigFile(path: string, cwd: string): Promise<ConfigFile>;
