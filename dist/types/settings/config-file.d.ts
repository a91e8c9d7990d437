import type { RawLayer } from './layer.js';
export declare const USUAL_PLACES: string[];
export interface ConfigFile extends RawLayer {
    path: string;
    folder: string;
}
/** A config under another name stops the run, which would otherwise pass without the limits in it. */
export declare function findConfig(cwd: string): string | undefined;
/** A warning for each config that lies beside the one in use, or among the cases. */
export declare function unusedConfigs(cwd: string, inUse: string | undefined, amongCases: readonly string[]): string[];
export declare function readConfigFile(path: string, cwd: string): Promise<ConfigFile>;
export declare function parseConfig(bytes: Buffer, path: string, cwd: string): Promise<ConfigFile>;
