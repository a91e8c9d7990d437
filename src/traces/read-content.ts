// The question, history, answer and passages of one exchange, or why it cannot be judged.
import { mistakenAnswer } from '../input/answer.js';
import { documentsIn, type LoggedPassage, toPassages } from '../input/documents.js';
import { arePiecesOfAnswer, documentsInToolResult, holdsOnlyNames } from '../input/evidence.js';
import { isErrorText } from '../input/failure.js';
import { decoded } from '../input/literal.js';
import { exchangesIn } from '../input/messages.js';
import { isCut } from '../input/plain.js';
import { type Passage, passageIdAt, type Turn } from '../model/case.js';
import { evidenceOf } from '../model/evidence.js';
import { type Answering, whyNoAnswer } from './answer.js';
import { answerIn, exchangeIn, messagesIn } from './content.js';
import { type FoundEvidence, findEvidence } from './evidence/find.js';
import { wholePrompt } from './evidence/prompt.js';
import type { TraceFields } from './formats/logs.js';
import type { Content } from './judged-content.js';
import { everyMappedIn, mappedIn } from './lookup.js';
import { findQuestion, toHistory } from './question.js';
import { wasStopped } from './response.js';
import { readRow } from './row.js';
import { notFound, SKIPS, type Skip } from './skips.js';
import type { Span } from './span.js';
import type { Trace } from './trace.js';

const WHOLE_PROMPT = 'prompt';
const REMARKS = {
  fromPrompt: 'had evidence that no retrieval recorded, taken from the context marked in the prompt.',
  untracedWriter:
    'had a tool that added sentences to the documents it retrieved. A model may have written those, so only the documents count. If they are facts, name the result with "fields: passages=TOOL.output".',
  repeated: 'came in several rows with the same question and answer, of which the last was read.',
};

/** What the trace holds at each path in `fields`. */
function mappedFields(trace: Trace, fields: TraceFields): Map<string, unknown[]> {
  const entries = ['answer', 'query', 'passages', 'history'].flatMap((field) => {
    const path = fields[field];
    if (path === undefined || path === 'none' || (field === 'passages' && path === WHOLE_PROMPT)) return [];
    return [[field, field === 'passages' ? everyMappedIn(trace, path) : mappedIn(trace.outermostFirst, path)] as const];
  });
  return new Map(entries);
}

function whyNoQuestion({ call }: Answering): Skip {
  const input = decoded(call?.input);
  if (isCut(input)) return SKIPS.cut;
  const isWithheld = input === undefined || typeof input === 'string' || messagesIn(input) !== undefined;
  return call !== undefined && isWithheld ? SKIPS.notCaptured : SKIPS.noQuestion;
}

/** A tool's result is split into its documents, as an endpoint's is. */
function splitResults(evidence: readonly LoggedPassage[]): LoggedPassage[] {
  const written = evidence.flatMap(({ id, text, metadata }) => (text === undefined ? [] : { id, text, metadata }));
  return written.flatMap(documentsInToolResult);
}

function withEvidenceRead(turn: Turn, { writingTools }: FoundEvidence): Turn {
  const kept = turn.passages?.filter(({ metadata }) => !writingTools?.has(metadata?.tool));
  return kept === undefined ? turn : { ...turn, passages: toPassages(splitResults(kept)) };
}

function readPassages(found: FoundEvidence, content: Omit<Content, 'passages'>, path = ''): Passage[] | Skip {
  if (found.gap !== undefined) return SKIPS[found.gap];
  if (found.evidence?.some(({ text }) => text === undefined)) return SKIPS.evidenceNotCaptured;
  // A follow-up needs no search of its own when an earlier turn's results are in the conversation.
  if (found.evidence === undefined && evidenceOf(content).length === 0) return SKIPS.noEvidence;
  // A memory gives back the conversation's own messages, which are no evidence.
  const said = new Set([content.query, ...(content.history ?? []).map((turn) => turn.content)]);
  const isMessage = ({ text = '', metadata }: LoggedPassage) => metadata?.role !== undefined && said.has(text);
  const passages = toPassages(splitResults(found.evidence ?? []).filter((each) => !isMessage(each)));
  if (holdsOnlyNames(passages, path)) return SKIPS.evidenceNotCaptured;
  return arePiecesOfAnswer(passages, content.answer, path) ? SKIPS.piecesOfAnswer : passages;
}

/** For `passages=prompt`: the prompt, and what tools returned. */
function inWholePrompt(
  { evidence = [], writingTools }: FoundEvidence,
  answering: Answering,
  query: string,
): FoundEvidence {
  const prompt = wholePrompt(answering.call ?? answering.wrappers.at(-1), query);
  const results = evidence.filter(({ metadata }) => metadata?.tool !== undefined);
  return {
    evidence: [...prompt, ...results],
    gap: prompt.length > 0 ? undefined : 'evidenceNotCaptured',
    writingTools,
  };
}

function readSpans(trace: Trace, answering: Answering, fields: TraceFields): Content | Skip {
  const mapped = mappedFields(trace, fields);
  // A first question has no history.
  const [missing] = [...mapped].find(([field, values]) => values.length === 0 && field !== 'history') ?? [];
  if (missing !== undefined) {
    const isRequest = answering.call ?? answering.answer ?? [...mapped.values()].flat()[0];
    return isRequest ? notFound(missing, fields[missing] ?? '') : whyNoAnswer(answering);
  }

  const { call } = answering;
  const answer = mapped.has('answer') ? answerIn(mapped.get('answer')?.at(-1)) : answering.answer;
  if (answer === undefined) return whyNoAnswer(answering);
  if (call !== undefined && wasStopped(call) && answer.includes(answerIn(call.output) ?? answer)) return SKIPS.stopped;

  const isInPrompt = fields.passages === WHOLE_PROMPT;
  const documents = mapped.get('passages')?.flatMap((value) => documentsIn(value) ?? [{ text: undefined }]);
  const recorded: FoundEvidence = documents ? { evidence: documents } : findEvidence(trace, answering);
  const asked = findQuestion(answering, recorded.evidence, isInPrompt);
  const query = mapped.has('query')
    ? exchangeIn({ input: mapped.get('query')?.[0], output: undefined })?.query
    : asked.query;
  if (query === undefined) return whyNoQuestion(answering);
  const found = isInPrompt ? inWholePrompt(recorded, answering, query) : recorded;
  const texts = (found.evidence ?? []).map(({ text = '' }) => text);
  if (isErrorText(answer, [query, ...texts])) return SKIPS.failed;
  if (mistakenAnswer(answer, query, texts) !== undefined) return SKIPS.noAnswer;

  const messages = [...(messagesIn(mapped.get('history')?.[0]) ?? []), { role: 'user', content: query }];
  const turns = fields.history === undefined ? asked.history : toHistory(exchangesIn(messages).at(-1)?.history ?? []);
  const history = turns.map((turn) => withEvidenceRead(turn, found));
  const content = { query, answer, ...(history.length > 0 && { history }) };
  const passages = readPassages(found, content, isInPrompt ? '' : fields.passages);
  return 'reason' in passages ? passages : { ...content, passages, remark: found.remark && REMARKS[found.remark] };
}

/** Rows with one passage each are parts of one case. Of any others, the last is the newest copy. */
export function joinRows(rows: readonly Content[], last: Content): Content {
  const same = rows.filter(({ query, answer }) => query === last.query && answer === last.answer);
  if (same.length < 2) return last;
  if (same.some(({ passages }) => passages.length !== 1)) return { ...last, remark: REMARKS.repeated };
  const byText = new Map(same.flatMap(({ passages }) => passages.map((passage) => [passage.text, passage] as const)));
  const passages = [...byText.values()].map(({ id, ...rest }) => ({
    ...rest,
    id: id === passageIdAt(0) ? undefined : id,
  }));
  return { ...last, passages: toPassages(passages) };
}

/** A row that is no golden case may still be an app's own log of an input and an output. */
function readRows(last: Span, trace: Trace, answering: Answering, fields: TraceFields): Content | Skip {
  const read = readRow(last.attributes, fields);
  if ('reason' in read) {
    const areSteps = trace.spans.length > 1 && trace.spans.every(({ isStep }) => isStep);
    const columns = new Set(trace.spans.map(({ attributes }) => Object.keys(attributes).join()));
    if (areSteps && columns.size > 1 && read.needsMapping) return SKIPS.severalRecords;
    const isLog = last.input !== undefined && last.output !== undefined && read.code !== 'failed';
    return isLog && read !== SKIPS.evidenceNotCaptured ? readSpans(trace, answering, fields) : read;
  }
  const earlier = trace.spans.slice(0, -1).map(({ attributes }) => readRow(attributes, fields));
  return joinRows([...earlier.flatMap((each) => ('reason' in each ? [] : each)), read], read);
}

export function readContent(trace: Trace, answering: Answering, fields: TraceFields): Content | Skip {
  const last = trace.spans.every(({ kind }) => kind === 'row') ? trace.spans.at(-1) : undefined;
  return last === undefined ? readSpans(trace, answering, fields) : readRows(last, trace, answering, fields);
}
