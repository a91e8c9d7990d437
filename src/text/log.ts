/** Where the engine's messages go. They can hold users' text, so whoever prints them passes them through `logSafe`. */
export interface Log {
  debug(message: string): void;
  info(message: string): void;
  warn(message: string): void;
}

export const silentLog: Log = { debug() {}, info() {}, warn() {} };

/**
 * Makes text inert for a terminal and for the Actions runner, which obeys `::name::` at the start of a line and
 * `##[name]` anywhere in one.
 */
export function logSafe(text: string): string {
  return text
    .replace(/\r\n?|[\u0085\u2028\u2029]/g, '\n')
    .replace(/[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu, '\ufffd')
    .replaceAll('##[', '## [')
    .replace(/^([^\S\n]*):(?=:)/gm, '$1: ');
}
