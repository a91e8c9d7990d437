import { type Command } from 'commander';
import type { RawLayer } from '../settings/layer.js';
import { type SettingName } from '../settings/schema.js';
/** Gives a command one flag for each of these settings. A repeated list flag adds to the list. */
export declare function addFlags(command: Command, names: readonly SettingName[]): Command;
export declare function flagsOf(command: Command): RawLayer;
