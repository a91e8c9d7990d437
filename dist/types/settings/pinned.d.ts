import { type SettingName } from './schema.js';
type Values = Partial<Record<SettingName, unknown>>;
/** The config that gates a pull request, and those of its edits that wait for the merge. */
export declare function pinToBase<Config extends Values>(own: Config, base: Config, given: Values): {
    values: Config;
    deferred: string[];
};
export {};
