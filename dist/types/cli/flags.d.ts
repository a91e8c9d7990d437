import { type Command } from 'commander';
import type { RawLayer } from '../settings/layer.js';
import { type SettingName } from '../settings/schema.js';
/** A repeated flag adds to its list. */
export declare const appended: (value: string, earlier?: string) => string;
export declare const except: (names: readonly SettingName[], unwanted: readonly SettingName[]) => SettingName[];
/** Gives a command a flag for each of these settings, listed by topic. The `unlisted` ones are only accepted. */
export declare function addFlags(command: Command, listed: readonly SettingName[], unlisted: readonly SettingName[]): void;
/** The settings among a command's flags, as they were typed. */
export declare function flagsOf(command: Command): RawLayer;
