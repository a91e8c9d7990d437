import { type Log } from '../text/log.js';
/** Lets a run go on to its reports and its exit code when its output is lost, as to a full disk or a closed terminal. */
export declare function surviveLostOutput(): void;
export declare function print(text: string): void;
/** Waits for what was printed, and gives the reason if it was lost. A reader that has had enough, as `head`, is none. */
export declare function printFailure(): Promise<Error | undefined>;
export declare const printError: (message: string) => void;
/** JSON cannot start a line with `::`, but it can hold `##[`, which the Actions runner obeys anywhere. */
export declare const printJson: (value: unknown) => void;
export declare function wantsColour(): boolean;
/** Messages go to standard error, so that standard output holds the result alone. */
export declare function consoleLog(verbose: boolean, beforeLine: () => void): Log;
