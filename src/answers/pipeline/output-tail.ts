import { stripVTControlCharacters } from 'node:util';
import type { Redact } from '../../text/secrets.js';

const KEPT = 64 * 1024;

/** The end of a stream of any length. Redacts before every cut, so that no cut leaves half of a secret behind. */
export class OutputTail {
  private text = '';

  constructor(private readonly redact: Redact) {}

  add(chunk: string): void {
    this.text += chunk;
    if (this.text.length > 4 * KEPT) this.text = this.redact(this.text).slice(-KEPT);
  }

  /** At most `most` characters, without colour codes, from the start of a line where that loses little. */
  last(most = KEPT): string {
    const plain = stripVTControlCharacters(this.redact(this.text));
    const text = this.redact(plain).replace(/\r\n?/g, '\n').trim();
    if (text.length <= most) return text;
    const end = text.slice(1 - most);
    const lineStart = end.indexOf('\n') + 1;
    return lineStart > 0 && lineStart < most / 2 ? end.slice(lineStart) : `…${end.toWellFormed()}`;
  }
}
