import type { Settings } from '../settings/resolve.js';
import { type SettingName } from '../settings/schema.js';
import type { Log } from '../text/log.js';
/** These need a system to ask, a base with the same questions, or what only a golden case states. */
export declare const GOLDEN_ONLY: readonly SettingName[];
/** An input or a flag that cannot hold is refused, since its author counts on it. */
export declare function refuseGoldenOnly(settings: Settings): void;
/** The settings as an audit takes them, so that one config can serve both the gate and the audit. */
export declare function auditSettings(settings: Settings, log: Log): Settings;
/** From `since` up to but not including `until`. */
export interface Window {
    since: Date | undefined;
    until: Date | undefined;
}
export declare function windowOf(settings: Settings, now: number): Window;
