// Why something could not be judged. These are printed in public logs, so none of them holds a user's words.
import type { SkipCount } from '../model/audit.js';

export type Skip = Pick<SkipCount, 'reason' | 'fix' | 'code'> & {
  /** Whether the user may put it right by naming a path, so that a message should show the paths. */
  needsMapping?: true;
};

const skip = (reason: string, fix: string | null, code?: Skip['code']): Skip => ({
  reason,
  fix,
  ...(code && { code }),
});

const unread = (reason: string, fix: string): Skip => ({ reason, fix, needsMapping: true });

export const SKIPS = {
  brokenRecord: skip('broken JSON', 'Export again, once the exporter has finished writing.'),
  damagedFile: skip('damaged file', 'Only its start could be read. Download or export it again.', 'damaged-file'),
  noTraceId: skip('no trace id', 'A span needs a trace id, and a log event must be sent inside a span.'),
  noTime: skip(
    'no time',
    '"since" and "until" need one. Name its column with "fields: time=PATH", and write it as 2026-03-01T09:00Z: a date such as 03/01/2026, or a zone such as IST, is ambiguous.',
  ),
  rowWithoutEvidence: unread(
    'no evidence',
    'Log the passages with each answer, or name their column with "fields: passages=PATH".',
  ),
  noModelCall: skip(
    'no model call',
    'Health checks and the like need no fix. Otherwise export the spans as well as the traces.',
    'no-request',
  ),
  failed: skip('the request failed', null, 'failed'),
  retrievalFailed: skip(
    'the retrieval failed',
    'The model answered all the same, so read some of these traces.',
    'retrieval-failed',
  ),
  notCaptured: skip(
    'content not captured',
    'Turn on content capture, as with OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT=true (SPAN_ONLY in newer libraries) or TRACELOOP_TRACE_CONTENT=true, or by unsetting OPENINFERENCE_HIDE_*. Export the inputs, outputs and log events too.',
  ),
  cut: skip(
    'content cut short',
    'Raise OTEL_ATTRIBUTE_VALUE_LENGTH_LIMIT and OTEL_SPAN_ATTRIBUTE_COUNT_LIMIT in the app.',
  ),
  noAnswer: unread('no answer', 'If the trace does hold one, name it with "fields: answer=PATH".'),
  noQuestion: unread('no question', 'Name it with "fields: query=PATH".'),
  noEvidence: unread(
    'no evidence',
    'Record the retrieval, or name the evidence with "fields: passages=PATH". Use "passages=prompt" if it is in the prompt.',
  ),
  evidenceNotCaptured: unread(
    'evidence not captured',
    'Record the text of documents and tool results, not only their ids. Use "fields: passages=prompt" if it is in the prompt.',
  ),
  badRow: unread('unreadable row', 'Run "faithgate validate --golden FILE" on a few of the rows to see why.'),
  unknownFormat: unread('unknown format', 'Name the columns with "fields: query=PATH,answer=PATH,passages=PATH".'),
  unknownAttributes: unread(
    'content in unknown attributes',
    'Name them with "fields: query=PATH,answer=PATH,passages=PATH".',
  ),
  noColumns: skip(
    'no inputs or outputs',
    'Export them too. In Langfuse\'s observations API, add "io" to the "fields" parameter, as in fields=core,basic,io,model.',
  ),
  stopped: skip(
    'the answer was cut off',
    'A token limit or a filter stopped the model, so read some of these traces.',
    'failed',
  ),
  onlyModelWords: unread(
    "only a model's words as evidence",
    'A model wrote what the answering model was given. Record what that model retrieved, or name it with "fields: passages=PATH".',
  ),
  unknownContext: skip(
    "context in the user's message",
    'The user may have typed it. If the app put it there, use "fields: passages=prompt".',
  ),
  piecesOfAnswer: unread(
    'the passages are pieces of the answer',
    'Name what was retrieved with "fields: passages=PATH".',
  ),
  severalExchanges: skip('several exchanges in one record', 'Set "fields" to a module that returns a list of cases.'),
  severalRecords: skip(
    'one exchange in several records',
    'Set "fields" to a module, which gets the records of each id as spans.',
  ),
  leftOut: skip('left out by the module', null, 'no-request'),
  tooManySpans: skip(
    'too many spans',
    'Give each request a trace id of its own. For rows, name it with "fields: id=PATH".',
  ),
  tooLarge: skip('too large', 'Name only the passages that the model saw, with "fields: passages=PATH".'),
} as const;

export const notFound = (field: string, path: string): Skip =>
  unread(`nothing at the path for ${field}`, `"fields" takes ${field} from "${path}". Correct it, or leave it out.`);

/** A skip in the list that says why nothing can be judged. */
export const skipLine = ({ reason, count, fix }: Skip & { count: number }): string =>
  `- ${reason} (${count})${fix ? `: ${fix}` : ''}`;

/** Counts skips by reason, and remembers one place to look for each. */
export class SkipTally {
  readonly #byReason = new Map<string, Skip & { count: number }>();

  add({ reason, fix, code }: Skip, example?: string): void {
    const first = example === undefined ? fix : [fix, `See ${example}.`].filter(Boolean).join(' ');
    const entry = this.#byReason.get(reason) ?? { reason, count: 0, fix: first, ...(code && { code }) };
    entry.count++;
    this.#byReason.set(reason, entry);
  }

  /** The commonest first. */
  get entries(): (Skip & { count: number })[] {
    return [...this.#byReason.values()].sort((a, b) => b.count - a.count || (a.reason < b.reason ? -1 : 1));
  }
}
