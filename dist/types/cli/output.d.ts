import { type Log } from '../messages/log.js';
export declare const print: (text: string) => void;
export declare const printError: (message: string) => void;
/** JSON cannot start a line with `::`, but it can hold `##[`, which the Actions runner obeys anywhere. */
export declare const printJson: (value: unknown) => void;
export declare function wantsColour(): boolean;
/** Messages go to standard error, so that standard output holds the result alone. */
export declare function consoleLog(verbose: boolean, beforeLine: () => void): Log;
/** A reader that has had enough, such as `head`, must not turn the gate's exit code into a crash. */
export declare function ignoreClosedPipe(error: NodeJS.ErrnoException): void;
