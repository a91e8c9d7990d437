export declare function initCommand(cwd: string): Promise<number>;
