import { logSafe } from '../text/log.js';
import { excerpt } from '../text/wording.js';

const QUIET_MS = 1000;
const REDRAW_MS = 100;
const LOG_LINE_MS = 10_000;

/** Shows how far a long run is: on one line in a terminal, and every few seconds in a log. A short run shows nothing. */
export class Progress {
  readonly #stream: NodeJS.WriteStream;
  #nextAt = performance.now() + QUIET_MS;
  #isDrawn = false;

  constructor(stream: NodeJS.WriteStream) {
    this.#stream = stream;
  }

  readonly update = (stage: string, done: number, total: number): void => {
    const now = performance.now();
    if (now < this.#nextAt) return;
    const { isTTY } = this.#stream;
    const text = logSafe(`${excerpt(stage, 50)}: ${done}/${total}`);
    this.#stream.write(isTTY ? `\r\x1b[K${text}` : `${text}\n`);
    this.#isDrawn = isTTY;
    this.#nextAt = now + (isTTY ? REDRAW_MS : LOG_LINE_MS);
  };

  readonly clear = (): void => {
    if (this.#isDrawn) this.#stream.write('\r\x1b[K');
    this.#isDrawn = false;
  };
}
