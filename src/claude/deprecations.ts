import type { Log } from '../text/log.js';
import { replacementFor } from './models.js';

const NOTICE = /^The model '(.+?)' is deprecated and will reach end-of-life on (.+)/;

/** Turns the SDK's notice of a deprecated model, which it prints for every request, into one warning with the way out. */
export class Deprecations {
  readonly #log: Log;
  readonly #settingOf: (model: string) => string;
  readonly #told = new Set<string>();

  constructor(log: Log, settingOf: (model: string) => string) {
    this.#log = log;
    this.#settingOf = settingOf;
  }

  /**
   * The SDK does not export its list, and tells of it only through `console.warn`, at the start of a call. So that is
   * replaced for the synchronous part of `start` alone, during which no other code can run.
   */
  watch<T>(start: () => T): T {
    const { warn } = console;
    const notices: RegExpExecArray[] = [];
    console.warn = (...parts: unknown[]) => {
      const notice = NOTICE.exec(String(parts[0]));
      if (notice) notices.push(notice);
      else warn.apply(console, parts);
    };
    try {
      return start();
    } finally {
      console.warn = warn;
      for (const [, model = '', date] of notices) this.#tell(model, date);
    }
  }

  #tell(model: string, date = ''): void {
    if (this.#told.has(model)) return;
    this.#told.add(model);
    this.#log.warn(`${model} is deprecated, and ends on ${date}. ${replacementFor(model, this.#settingOf(model))}`);
  }
}
