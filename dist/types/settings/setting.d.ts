import type * as z from 'zod';
export type Source = 'input' | 'flag' | 'config' | 'library';
export interface SettingInfo {
    /** How text from an input or a flag is read. */
    form: 'text' | 'number' | 'boolean' | 'list' | 'map';
    description: string;
    /** The default in words, where the schema's own default does not tell it. */
    fallback?: string;
    /** Where it can be set; everywhere, if absent. */
    sources?: readonly Source[];
    /** Why it cannot be set elsewhere, and what to do instead. */
    instead?: string;
    /** Whether it holds paths, which a config gives relative to itself. */
    isPath?: true;
}
export declare const infos: WeakMap<z.ZodType<unknown, unknown, z.core.$ZodTypeInternals<unknown, unknown>>, SettingInfo>;
export declare function setting<Schema extends z.ZodType>(form: SettingInfo['form'], schema: Schema, description: string, more?: Omit<SettingInfo, 'form' | 'description'>): Schema;
/** A limit that is off unless set; `off` sets it back, over a config file. */
export declare const limit: <Schema extends z.ZodNumber>(schema: Schema, description: string) => z.ZodDefault<z.ZodNullable<Schema>>;
export declare const toggle: (fallback: boolean, description: string, more?: Pick<SettingInfo, "sources" | "instead">) => z.ZodDefault<z.ZodBoolean>;
export declare const NOT_CONFIG: readonly Source[];
export declare const ACTION: readonly Source[];
