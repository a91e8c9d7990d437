export declare function runProgram(argv: readonly string[]): Promise<number>;
