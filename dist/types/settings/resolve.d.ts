import type { Environment } from '../messages/secrets.js';
import { type RawLayer } from './layer.js';
import { type SettingName, type SettingValues } from './schema.js';
import type { Endpoint, VariantSetting } from './sources.js';
/** Every setting, with defaults filled in. Paths are relative to `cwd`, or absolute. */
export interface Settings extends Omit<SettingValues, 'variants' | 'retriever'> {
    variants: VariantSetting[];
    retriever?: Endpoint;
    cwd: string;
    /** The settings that an input, a flag or the calling program set, and those that the config file has. */
    given: ReadonlySet<SettingName>;
    configured: ReadonlySet<SettingName>;
    /** What the config's variants go by, whether or not they were picked. */
    configuredNames: readonly string[];
}
/** Lays inputs, flags or a program's settings over the config file, and that over the defaults. */
export declare function resolveSettings(raw: RawLayer, cwd: string, env: Environment): Promise<Settings>;
