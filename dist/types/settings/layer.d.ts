import { type SettingValues } from './schema.js';
import type { Source } from './setting.js';
/** The settings of one source, as written. */
export interface RawLayer {
    source: Source;
    values: Readonly<Record<string, unknown>>;
    /** Names the place of a setting for a message, such as `faithgate.yml:3: threshold`. */
    where(name: string, path?: readonly PropertyKey[]): string;
}
/** Validates one source's settings. Empty values are unset. */
export declare function readLayer(layer: RawLayer): Promise<{
    values: Partial<SettingValues>;
    problems: string[];
}>;
