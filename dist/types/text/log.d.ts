/** Where the engine's messages go. They can hold users' text, so whoever prints them passes them through `logSafe`. */
export interface Log {
    debug(message: string): void;
    info(message: string): void;
    warn(message: string): void;
}
export declare const silentLog: Log;
/**
 * Makes text inert for a terminal and for the Actions runner, which obeys `::name::` at the start of a line and
 * `##[name]` anywhere in one.
 */
export declare function logSafe(text: string): string;
