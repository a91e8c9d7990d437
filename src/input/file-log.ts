import { placeOf } from '../model/place.js';
import { InputFault } from './fault.js';

/** What there is to say about one file. */
export class FileLog {
  readonly file: string;
  readonly notes: string[] = [];
  readonly warnings: string[] = [];
  /** Unquoted YAML text that a comment ends. It matters only once the text turns out to be judged. */
  readonly cuts: { kept: string; comment: string; line: number }[] = [];
  readonly #topics = new Set<string>();
  readonly #problems: { line: number; text: string }[] = [];

  constructor(file: string) {
    this.file = file;
  }

  get problems(): string[] {
    return this.#problems.toSorted((a, b) => a.line - b.line).map(({ text }) => text);
  }

  problem(message: string, line?: number): void {
    this.#problems.push({ line: line ?? 0, text: this.#placed(message, line) });
  }

  warn(message: string, line?: number): void {
    this.warnings.push(this.#placed(message, line));
  }

  /** For what every row of a column would repeat. */
  warnOnce(topic: string, message: string, line?: number): void {
    if (!this.#topics.has(topic)) this.warn(message, line);
    this.#topics.add(topic);
  }

  /** Records a InputFault as a problem and carries on, so that one run lists them all. */
  attempt<T>(line: number | undefined, read: () => T): T | undefined {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof InputFault)) throw error;
      this.problem(error.message, error.line ?? line);
      return undefined;
    }
  }

  #placed(message: string, line: number | undefined): string {
    return `${placeOf({ file: this.file, line })}: ${message}`;
  }
}
