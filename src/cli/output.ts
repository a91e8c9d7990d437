import { closeSync } from 'node:fs';
import { isatty } from 'node:tty';
import { type Log, logSafe } from '../text/log.js';

let printing: Promise<Error | undefined> = Promise.resolve(undefined);

/** `print` learns of a failed write from the write itself, and a lost message must not cost the result. */
function ignoreStreamError(): void {}

const terminals = [0, 1, 2].filter(isatty);

/** On exit Node restores the terminal's modes, and aborts if the terminal has gone away but is still open. */
function closeLostTerminals(): void {
  for (const descriptor of terminals) if (!isatty(descriptor)) closeSync(descriptor);
}

/** Lets a run go on to its reports and its exit code when its output is lost, as to a full disk or a closed terminal. */
export function surviveLostOutput(): void {
  for (const stream of [process.stdout, process.stderr])
    stream.off('error', ignoreStreamError).on('error', ignoreStreamError);
  process.off('exit', closeLostTerminals).on('exit', closeLostTerminals);
}

export function print(text: string): void {
  const written = new Promise<Error | null | undefined>((resolve) => process.stdout.write(text, resolve));
  printing = printing.then(async (earlier) => earlier ?? (await written) ?? undefined);
}

/** Waits for what was printed, and gives the reason if it was lost. A reader that has had enough, as `head`, is none. */
export async function printFailure(): Promise<Error | undefined> {
  const error: NodeJS.ErrnoException | undefined = await printing;
  printing = Promise.resolve(undefined);
  return error?.code === 'EPIPE' ? undefined : error;
}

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
