import type { Environment } from '../text/secrets.js';
import { type ConfigFile } from './config-file.js';
import { type RawLayer } from './layer.js';
import { type SettingName, type SettingValues } from './schema.js';
import type { Endpoint, VariantSetting } from './sources.js';
/** Every setting, with defaults filled in. Paths are relative to `cwd`, or absolute. */
export interface Settings extends Omit<SettingValues, 'variants' | 'retriever'> {
    variants: VariantSetting[];
    retriever?: Endpoint;
    /** Cases that the calling program handed over, as it wrote them. */
    cases?: readonly unknown[];
    cwd: string;
    /** The settings that an input, a flag or the calling program set, and those that the config file has. */
    given: ReadonlySet<SettingName>;
    configured: ReadonlySet<SettingName>;
    /** What the config's variants go by, whether or not they were picked. */
    configuredNames: readonly string[];
    /** Under `config-from: base`: the pull request's edits to the config that apply only after the merge, in words. */
    deferred: readonly string[];
}
/** The config of a pull request's base commit, which need not have one. */
export interface BaseConfig {
    file: ConfigFile | undefined;
}
/**
 * Lays inputs, flags or a program's settings over the config file, and that over the defaults. With `base`, its config
 * stands in for the checkout's, which must still be valid because it applies after the merge.
 */
export declare function resolveSettings(raw: RawLayer, cwd: string, env: Environment, base?: BaseConfig): Promise<Settings>;
