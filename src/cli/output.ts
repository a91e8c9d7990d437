import { type Log, logSafe } from '../text/log.js';

export const print = (text: string): void => void process.stdout.write(text);

export const printError = (message: string): void => void process.stderr.write(`${logSafe(message)}\n`);

/** JSON cannot start a line with `::`, but it can hold `##[`, which the Actions runner obeys anywhere. */
export const printJson = (value: unknown): void =>
  print(`${JSON.stringify(value, null, 2).replaceAll('##[', '#\\u0023[')}\n`);

export function wantsColour(): boolean {
  const { NO_COLOR, FORCE_COLOR = '0', TERM } = process.env;
  return !NO_COLOR && (FORCE_COLOR !== '0' || (process.stdout.isTTY === true && TERM !== 'dumb'));
}

/** Messages go to standard error, so that standard output holds the result alone. */
export function consoleLog(verbose: boolean, beforeLine: () => void): Log {
  const write = (message: string) => {
    beforeLine();
    printError(message);
  };
  return { debug: verbose ? write : () => {}, info: write, warn: (message) => write(`Warning: ${message}`) };
}

/** A reader that has had enough, such as `head`, must not turn the gate's exit code into a crash. */
export function ignoreClosedPipe(error: NodeJS.ErrnoException): void {
  if (error.code !== 'EPIPE') throw error;
}
