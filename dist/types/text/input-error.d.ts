/** Bad settings or input: exit code 2. Each problem says where, what and how to fix it. */
export declare class InputError extends Error {
    readonly name = "InputError";
    readonly problems: readonly string[];
    constructor(problems: string | readonly string[]);
}
export declare function messageOf(error: unknown): string;
/** The message for an error that is no fault of the user's input. */
export declare function unexpected(error: unknown): string;
