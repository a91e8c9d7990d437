import { isDeepStrictEqual, stripVTControlCharacters } from 'node:util';
import { type Fields, isFields } from '../../../input/plain.js';
import { parseJson } from '../../../io/decode.js';
import type { Redact } from '../../../text/secrets.js';
import { count, excerpt, listSome } from '../../../text/wording.js';
import {
  type Deliver,
  type PipelineOptions,
  type PipelineReply,
  type PipelineRequest,
  subjectOf,
} from '../protocol.js';
import { isReply, missingFieldProblem, readReply, scalarText } from '../reply.js';

const LEVEL_FIELDS = ['level', 'levelname', 'severity', 'log.level'];
const LEVEL_NAME = /^(trace|debug|verbose|info|information|notice|warn|warning|error|critical|fatal)$/i;
const LOGGER_FIELDS = ['msg', 'message', 'event', 'time', 'timestamp', '@timestamp', 'ts', 'asctime', 'logger'];
const MOST_UNKNOWN_IDS_KEPT = 1000;
const KEPT = 64 * 1024;

/** A logger's record can hold a case's id beside an `answer` or an `error`, and a reply can have a `severity`. */
function isLogRecord(fields: Fields): boolean {
  const isLogged = LOGGER_FIELDS.some((name) => name in fields);
  const hasLevel = LEVEL_FIELDS.map((name) => fields[name]).some((level) =>
    typeof level === 'number' ? isLogged : typeof level === 'string' && LEVEL_NAME.test(level),
  );
  return hasLevel && (Boolean(fields.error) || (isLogged && !('passages' in fields)));
}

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

const isSameReply = (a: PipelineReply, b: PipelineReply): boolean =>
  isDeepStrictEqual({ ...a, ms: 0 }, { ...b, ms: 0 });

/** Picks the replies out of a command's standard output, and remembers why other lines were not taken. */
export class ReplyLines {
  readonly replies = new Map<string, PipelineReply>();
  readonly otherOutput: OutputTail;
  /** The error of each case that got a second, different reply. */
  readonly withdrawn = new Map<string, string>();
  private readonly nearMisses = new Map<string, string>();
  private readonly repeatedIds = new Set<string>();
  private readonly unknownIds = new Set<string>();
  private repliesWithoutId = 0;
  private sawBrokenJson = false;
  private unfinishedLine = '';
  private lastReplyAt = performance.now();

  constructor(
    private readonly requests: ReadonlyMap<string, PipelineRequest>,
    private readonly options: PipelineOptions,
    private readonly deliver: Deliver,
  ) {
    this.otherOutput = new OutputTail(options.redact);
  }

  get isComplete(): boolean {
    return this.replies.size === this.requests.size;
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
    const isLogged = isLogRecord(fields);
    const isMeantAsReply = isReply(fields, this.options.role);
    const id = scalarText(fields.id);
    const request = id === undefined ? undefined : this.requests.get(id);
    if (request) {
      if (isMeantAsReply && !isLogged) return this.record(request, fields);
      this.nearMisses.set(request.id, this.whyNoReply(fields, isMeantAsReply));
    } else if (isMeantAsReply && !isLogged) {
      if (id === undefined) this.repliesWithoutId += fields.error ? 0 : 1;
      else if (this.unknownIds.size < MOST_UNKNOWN_IDS_KEPT) this.unknownIds.add(id);
    }
    return false;
  }

  private whyNoReply(fields: Fields, isMeantAsReply: boolean): string {
    if (!isMeantAsReply) return `${subjectOf(this.options)} ${missingFieldProblem(fields, this.options)}`;
    return (
      `${subjectOf(this.options)} wrote only log records for this case. ` +
      'Log to standard error, and leave the log level out of replies.'
    );
  }

  private record(request: PipelineRequest, fields: Fields): true {
    const { id } = request;
    // A command gets every request at once, so the time since its last reply is all that can be put down to this one.
    const now = performance.now();
    const reply = readReply(fields, { request, ms: now - this.lastReplyAt }, this.options);
    const earlier = this.replies.get(id);
    if (earlier === undefined) {
      this.lastReplyAt = now;
      this.replies.set(id, reply);
      this.deliver(id, { reply });
      return true;
    }
    this.repeatedIds.add(id);
    if (!isSameReply(earlier, reply)) {
      this.withdrawn.set(id, `${subjectOf(this.options)} gave different replies to one id. Reply once to each.`);
    }
    return true;
  }
}
