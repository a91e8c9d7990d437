import { isDeepStrictEqual } from 'node:util';
import { parseJson } from '../../io/decode.js';
import { count, excerpt, listSome } from '../../text/wording.js';
import { OutputTail } from './output-tail.js';
import { failure, type PipelineOptions, type PipelineReply, subjectOf } from './protocol.js';
import { type Fields, isFields, isReply, missingFieldMessage, readReply, textOf } from './reply.js';

const LEVEL_FIELDS = ['level', 'levelname', 'severity', 'log.level'];
const LEVEL_NAME = /^(trace|debug|verbose|info|information|notice|warn|warning|error|critical|fatal)$/i;
const MOST_UNKNOWN_IDS_KEPT = 1000;

/** A structured logger's record can hold a case's id beside an `answer` or an `error`; its level gives it away. */
function isLogRecord(fields: Fields): boolean {
  return LEVEL_FIELDS.some((name) => {
    const level = fields[name];
    if (typeof level === 'number') return 'msg' in fields || 'message' in fields || 'time' in fields;
    return typeof level === 'string' && LEVEL_NAME.test(level);
  });
}

const isSameReply = (a: PipelineReply, b: PipelineReply): boolean =>
  isDeepStrictEqual({ ...a, ms: 0 }, { ...b, ms: 0 });

/** Picks the replies out of a command's standard output, and remembers why other lines were not taken. */
export class ReplyLines {
  readonly replies = new Map<string, PipelineReply>();
  readonly otherOutput: OutputTail;
  private readonly nearMisses = new Map<string, string>();
  private readonly repeatedIds = new Set<string>();
  private readonly unknownIds = new Set<string>();
  private repliesWithoutId = 0;
  private sawBrokenJson = false;
  private unfinishedLine = '';
  private lastReplyAt = performance.now();

  constructor(
    private readonly ids: ReadonlySet<string>,
    private readonly options: PipelineOptions,
  ) {
    this.otherOutput = new OutputTail(options.redact);
  }

  get isComplete(): boolean {
    return this.replies.size === this.ids.size;
  }

  add(chunk: string): void {
    // A carriage return ends a line too: progress bars end with one, and a reply may follow directly.
    const lines = chunk.split(/\r\n?|\n/);
    lines[0] = this.unfinishedLine + lines[0];
    this.unfinishedLine = lines.pop() ?? '';
    for (const line of lines) if (!this.take(line.trim())) this.otherOutput.add(`${line}\n`);
  }

  /** Reads a last line that has no line break. */
  end(): void {
    if (this.unfinishedLine !== '') this.add('\n');
  }

  /** The fault in a line that had this case's id but was no reply. */
  nearMiss(id: string): string | undefined {
    return this.nearMisses.get(id);
  }

  /** The likeliest reason that a command which ended well left cases unanswered. */
  hint(): string {
    if (this.repliesWithoutId > 0) return 'Some replies had no "id": copy it from the request.';
    if (this.unknownIds.size > 0) return 'Some replies had an "id" that was not asked for: copy it from the request.';
    if (this.sawBrokenJson)
      return 'Some output looked like JSON but was not: write each reply as valid JSON on one line.';
    return 'Write one line of JSON to standard output for each request.';
  }

  warnings(): string[] {
    const subject = subjectOf(this.options);
    const shown = (ids: Set<string>) => listSome([...ids].map((id) => excerpt(this.options.redact(id), 60)));
    const warnings: string[] = [];
    if (this.unknownIds.size > 0) {
      warnings.push(`${subject} replied to ids that were not asked for: ${shown(this.unknownIds)}.`);
    }
    if (this.repliesWithoutId > 0) {
      warnings.push(`${subject} wrote ${count(this.repliesWithoutId, 'reply', 'replies')} with no "id".`);
    }
    if (this.repeatedIds.size > 0) warnings.push(`${subject} replied more than once to: ${shown(this.repeatedIds)}.`);
    return warnings;
  }

  private take(line: string): boolean {
    if (!line.startsWith('{')) return false;
    const fields = line.endsWith('}') ? parseJson(line) : undefined;
    if (!isFields(fields)) {
      this.sawBrokenJson = true;
      return false;
    }
    if (isLogRecord(fields)) return false;

    const id = textOf(fields.id);
    const isAsked = id !== undefined && this.ids.has(id);
    if (!isReply(fields, this.options.role)) {
      if (isAsked) this.nearMisses.set(id, missingFieldMessage(fields, this.options));
      return false;
    }
    if (isAsked) this.record(id, fields);
    else if (id === undefined) this.repliesWithoutId += fields.error ? 0 : 1;
    else if (this.unknownIds.size < MOST_UNKNOWN_IDS_KEPT) this.unknownIds.add(id);
    return isAsked;
  }

  private record(id: string, fields: Fields): void {
    // A command gets every request at once, so the time since its last reply is all that can be put down to this one.
    const now = performance.now();
    const reply = readReply(fields, now - this.lastReplyAt, this.options);
    const earlier = this.replies.get(id);
    if (earlier === undefined) {
      this.lastReplyAt = now;
      this.replies.set(id, reply);
      this.options.onReply?.();
      return;
    }
    this.repeatedIds.add(id);
    if (!isSameReply(earlier, reply)) {
      this.replies.set(id, failure(`${subjectOf(this.options)} gave different replies to one id. Reply once to each.`));
    }
  }
}
