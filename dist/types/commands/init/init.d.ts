/** Returns what was done and what to do next, for the user. */
export declare function init(cwd: string, { forks }?: {
    forks?: boolean | undefined;
}): Promise<string>;
