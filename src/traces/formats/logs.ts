// Logs that an app writes itself, with a whole answer in each record: chat logs and flat rows.
import { hash } from 'node:crypto';
import { namesFor } from '../../golden/shapes/tools.js';
import { saysItFailed } from '../../input/failure.js';
import { decoded } from '../../input/literal.js';
import { messageParts } from '../../input/message-parts.js';
import { isMessageList } from '../../input/messages.js';
import { firstStep, type Path, readJsonPath } from '../../input/path.js';
import {
  asFields,
  asFilledText,
  asList,
  type Fields,
  firstFilledText,
  firstOf,
  firstValue,
  isFields,
  looselyAt,
} from '../../input/plain.js';
import { answerIn, exchangeIn, SYSTEM_KEYS } from '../content.js';
import { type Span, type SpanEntry, timeOf } from '../span.js';

/** The `fields` setting: the user's own column or path for each part of a case. */
export type TraceFields = Readonly<Partial<Record<string, string>>>;

/** A batch's `custom_id` is not among them, since it comes again in every batch. */
const ID = ['trace_id', 'request_id', 'id'];
/** A conversation that is written again after each turn keeps its id, and each copy ends in another exchange. */
const CONVERSATION_ID = [...ID, 'conversation_id'];
/** The ids that several records may share as the steps of one exchange. */
const STEP_ID = ['trace_id', 'request_id'];
const TIME = ['timestamp', 'time', 'ts', 'created_at', 'created', 'logged_at', 'start_time', 'datetime', 'date'];
const MODEL = ['model', 'model_name', 'model_id'];
const REQUEST = ['request', 'request_body', 'body', 'params', 'conversation'];
const RESPONSE = ['response', 'response_body', 'completion', 'output', 'answer', 'reply', 'result'];
/** Beside a question of its own, a list of messages is the history of a flat row. */
const QUESTION = ['query', 'question', 'user_input'];

export const isAnsweredRow = (record: Fields): boolean =>
  firstFilledText(record, QUESTION) !== undefined && firstFilledText(record, RESPONSE) !== undefined;

function timeIn(holder: Fields): number | undefined {
  const [date, clock] = [looselyAt(holder, 'date'), looselyAt(holder, 'time')];
  const both = typeof date === 'string' && typeof clock === 'string' ? timeOf(`${date} ${clock}`) : undefined;
  // The first that is a time, since `time` may be how long the answer took.
  return both ?? firstOf(TIME, (name) => timeOf(looselyAt(holder, name)));
}

const textIn = (holders: readonly Fields[], names: readonly string[], read = asFilledText): string | undefined =>
  firstOf(holders, (holder) => firstOf(names, (name) => read(looselyAt(holder, name))));

/** JSON's long numbers lose their last digits when they are parsed, and then several ids would be one. */
const idOf = (value: unknown): string | undefined =>
  typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER ? undefined : asFilledText(value);

/** Batch results and HTTP logs keep the payload under `body`. */
function payloadOf(given: unknown): unknown {
  const value = decoded(given);
  return decoded(asFields(value).body) ?? value;
}

type LogContent = Pick<Span, 'kind' | 'input' | 'output' | 'isStep'>;

/** Only the id is read at once, since nearly all records fall outside the sample. */
abstract class LogEntry implements SpanEntry {
  readonly traceId: string;
  protected readonly record: Fields;
  protected readonly fields: TraceFields;
  /** The record, and the request and the response in it. */
  readonly #holders: readonly Fields[];

  constructor(record: Fields, fields: TraceFields, holders: readonly Fields[], idKeys: readonly string[]) {
    this.record = record;
    this.fields = fields;
    this.#holders = holders;
    const ownId = fields.id === 'none' ? undefined : (idOf(this.#mapped('id')) ?? textIn(holders, idKeys, idOf));
    // By content, so that a record keeps its id, and its place in the sample, in whichever file it turns up.
    this.traceId = ownId ?? hash('sha256', JSON.stringify(record)).slice(0, 32);
  }

  abstract exchange(): string | undefined;
  protected abstract content(): LogContent;

  get start(): number | undefined {
    return timeOf(this.#mapped('time')) ?? firstOf([...this.#holders, asFields(this.record.metadata)], timeIn);
  }

  read(): Span {
    const described = [...this.#holders.toReversed(), asFields(this.record.metadata)];
    return {
      ...this.content(),
      id: undefined,
      isLog: true,
      start: this.start,
      model: asFilledText(this.#mapped('model')) ?? textIn(described, MODEL),
      hasFailed: this.#holders.some(saysItFailed),
      attributes: this.record,
    };
  }

  #mapped(name: string): unknown {
    const path = this.fields[name];
    return path === undefined ? undefined : readJsonPath(this.record, path);
  }
}

class RowEntry extends LogEntry {
  readonly isRow = true;
  #exchange: string | undefined;

  exchange(): string | undefined {
    this.#exchange ??= exchangeInRow(this.record, this.fields);
    return this.#exchange;
  }

  protected content(): LogContent {
    const { input, output } = this.record;
    const isStep = textIn([this.record], STEP_ID) !== undefined && this.exchange() === undefined;
    return { kind: 'row', input: input ?? undefined, output: output ?? undefined, isStep };
  }
}

class ChatEntry extends LogEntry {
  protected readonly content: () => LogContent;

  constructor(content: () => LogContent, ...place: ConstructorParameters<typeof LogEntry>) {
    super(...place);
    this.content = content;
  }

  exchange(): string | undefined {
    const call = this.content();
    const [last, answer] = [exchangeIn(call), answerIn(call.output)];
    return answer && JSON.stringify([last?.history.length, last?.query, answer]);
  }
}

/** A conversation may go on past its last answer, with thanks or with a call to a tool. */
function splitAtLastAnswer(messages: unknown[]): [unknown[], unknown[] | undefined] {
  const parts = messages.map((message) => messageParts(message));
  const says = (at: number, role: string) => parts[at]?.some((part) => part.kind === 'text' && part.role === role);
  const calls = (at: number) => parts[at]?.at(-1)?.kind === 'call';
  const end = parts.findLastIndex((_, at) => says(at, 'assistant') && !calls(at) && !calls(at + 1)) + 1;
  if (end === 0) return [messages, undefined];
  const start = parts.findLastIndex((_, at) => at < end && says(at, 'user')) + 1;
  return [messages.slice(0, start), messages.slice(start, end)];
}

/** A request with its response, or a whole conversation under any key. */
function chatLog(record: Fields, fields: TraceFields): SpanEntry | undefined {
  if (firstFilledText(record, QUESTION) !== undefined || (fields.query !== undefined && !('messages' in record)))
    return undefined;
  const request = asFields(payloadOf(firstValue(record, REQUEST)));
  const asked = Object.keys(request).length > 0 ? request : record;
  const output = payloadOf(firstValue(record, RESPONSE)) ?? ('choices' in record ? record : undefined);
  const isResponses = typeof asked.input === 'string' && Array.isArray(asFields(output).output ?? output);
  const messages = isResponses
    ? asked.input
    : [asked.messages, asked.input, ...Object.values(asked)].find(
        (value) => isMessageList(decoded(value)) && decoded(value) !== output,
      );
  if (messages === undefined) return undefined;
  const hasResponse = output !== undefined || RESPONSE.some((key) => key in record) || saysItFailed(record);
  const content = () => {
    const [before, reply] = hasResponse ? [messages, output] : splitAtLastAnswer(asList(decoded(messages)));
    return {
      kind: 'llm',
      input: { system: firstValue(asked, SYSTEM_KEYS), messages: before },
      output: reply,
    } as const;
  };
  const holders = [record, asked, output].filter(isFields);
  return new ChatEntry(content, record, fields, holders, hasResponse ? ID : CONVERSATION_ID);
}

let lastColumns: { names: string; paths: Path[][] } | undefined;

/** The known paths of a question and of an answer that these columns have. Rows mostly have those of the row before. */
function exchangePaths(record: Fields): Path[][] {
  const names = Object.keys(record).join();
  if (lastColumns?.names !== names) {
    const starts = new Set(Object.keys(record).map(firstStep));
    const paths = (['query', 'answer'] as const).map((role) =>
      namesFor(role).filter((path) => starts.has(firstStep(path))),
    );
    lastColumns = { names, paths };
  }
  return lastColumns.paths;
}

/** A row's question and answer. It is much quicker than reading the row, which is done only for the sample. */
function exchangeInRow(record: Fields, fields: TraceFields): string | undefined {
  const known = exchangePaths(record);
  const parts = [fields.query, fields.answer].map((mapped, at) => {
    const values = (mapped === undefined ? (known[at] ?? []) : [mapped]).map((path) => readJsonPath(record, path));
    const texts = values.filter((value) => typeof value === 'string');
    return texts.length > 0 ? texts.join('\n') : JSON.stringify(values.find(Boolean));
  });
  return parts.every(Boolean) ? parts.join('\0') : undefined;
}

export const loggedAnswer = (record: Fields, fields: TraceFields): SpanEntry =>
  chatLog(record, fields) ?? new RowEntry(record, fields, [record], ID);
