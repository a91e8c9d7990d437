// A JSON file can be larger than the memory. This finds where its records begin and end, and leaves the parsing of
// each to JSON.parse, which is many times faster than a streaming parser and can pass over a broken record.

import { isMessage } from '../message-parts.js';
import { type Fields, isFields } from '../plain.js';
import { LONGEST_RECORD, type OnRecord, parseRecord, type RecordReader } from './json-lines.js';

/** Where a format keeps its records within one large document. */
export interface RecordNesting {
  /** Whether the list under this key holds records. `outer` is the key of the list that its object is in, if any. */
  holdsRecords(key: string, outer: { key: string | undefined } | undefined): boolean;
  /** Whether an object is a record itself, whatever lists it holds. */
  isRecord(holder: Fields): boolean;
  /** Whether an item of this list is put back into its object, as the only one, because it needs what that says. */
  needsHolder(key: string): boolean;
}

/** A list that is read item by item. */
interface OpenList {
  /** Undefined for a list at the top of the file. */
  key: string | undefined;
  /** What its object held before it, such as the resource of OTLP spans. */
  before: Fields;
}

const LAST_KEY = /"(\w+)"\s*:\s*$/;
const [QUOTE, BACKSLASH, NEWLINE, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = Buffer.from('"\\\n[]{}');

export class JsonDocument implements RecordReader {
  readonly #nesting: RecordNesting;
  readonly #onRecord: OnRecord;
  readonly #lists: OpenList[] = [];
  /** A list of messages at the top of a file is one conversation. */
  #messages: unknown[] = [];
  /** The text so far of the record being read, and how many of its brackets are open. */
  #record = '';
  #depth = 0;
  /** The record is the rest of an object whose list has been read. */
  #isRest = false;
  #isInString = false;
  #isEscaped = false;
  #line = 1;
  #recordLine = 1;
  #topLine = 1;

  constructor(nesting: RecordNesting, onRecord: OnRecord) {
    this.#nesting = nesting;
    this.#onRecord = onRecord;
  }

  write(text: string): void {
    let from = 0;
    for (let at = 0; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code === NEWLINE) {
        // No string holds a line break, so a document on one line was cut short here and another may follow.
        if (this.#isInString && this.#topLine === this.#line) this.end();
        this.#line++;
      } else if (this.#isInString) {
        if (code === QUOTE && !this.#isEscaped) this.#isInString = false;
        this.#isEscaped = code === BACKSLASH && !this.#isEscaped;
      } else if (code === QUOTE) this.#isInString = true;
      else if (code === OPEN_OBJECT || code === OPEN_LIST) {
        if (this.#depth === 0) from = at;
        this.#open(code === OPEN_LIST, text.slice(from, at));
      } else if (code === CLOSE_OBJECT || code === CLOSE_LIST) {
        if (this.#depth === 0) {
          this.#closeList();
          from = at + 1;
        } else if (--this.#depth === 0) this.#emit(this.#record + text.slice(from, at + 1));
      }
    }
    if (this.#depth > 0 && this.#record.length <= LONGEST_RECORD) this.#record += text.slice(from);
  }

  end(): void {
    if (this.#depth + this.#lists.length > 0)
      this.#onRecord(undefined, this.#depth > 0 ? this.#recordLine : this.#line);
    this.#lists.length = 0;
    this.#messages = [];
    this.#record = '';
    this.#depth = 0;
    this.#isRest = this.#isInString = this.#isEscaped = false;
  }

  /** `before` is the record's text from `#record` up to the bracket. */
  #open(isList: boolean, before: string): void {
    if (this.#depth === 0) {
      this.#recordLine = this.#line;
      if (this.#lists.length === 0) this.#topLine = this.#line;
    }
    if (isList && this.#depth + this.#lists.length === 0) {
      this.#lists.push({ key: undefined, before: {} });
      return;
    }
    const isOwnList = isList && this.#depth === 1;
    const key = isOwnList
      ? LAST_KEY.exec(before.length < 100 ? this.#record.slice(-100) + before : before.slice(-100))?.[1]
      : undefined;
    const holder =
      key !== undefined && this.#nesting.holdsRecords(key, this.#lists.at(-1))
        ? parseRecord(`${this.#record}${before}[]}`)
        : undefined;
    if (isFields(holder) && !this.#nesting.isRecord(holder)) {
      this.#lists.push({ key, before: holder });
      this.#record = '';
      this.#depth = 0;
      this.#isRest = false;
    } else this.#depth++;
  }

  #closeList(): void {
    const list = this.#lists.pop();
    if (this.#messages.length > 0) this.#onRecord(this.#messages, this.#topLine);
    this.#messages = [];
    if (list?.key === undefined) return;
    // The object goes on after its list, and may have another.
    this.#record = `{"${list.key}":[]`;
    this.#depth = 1;
    this.#isRest = true;
  }

  #emit(text: string): void {
    const isRest = this.#isRest;
    this.#record = '';
    this.#isRest = false;
    if (isRest) return;
    const record = text.length > LONGEST_RECORD ? undefined : parseRecord(text);
    const wrap = (item: unknown, { key, before }: OpenList): unknown =>
      key !== undefined && this.#nesting.needsHolder(key) ? { ...before, [key]: [item] } : item;
    const isTopList = this.#lists.length === 1 && this.#lists[0]?.key === undefined;
    if (isTopList && (this.#messages.length > 0 || isMessage(record))) this.#messages.push(record);
    else this.#onRecord(record && this.#lists.reduceRight(wrap, record), this.#recordLine);
  }
}
