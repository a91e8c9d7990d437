// The one way from a trace to a case, whichever format the trace came in.

import { documentsIn, isPointer, toPassages } from '../input/documents.js';
import { decoded } from '../input/literal.js';
import { exchangesIn } from '../input/messages.js';
import { asFilledText, isCut, isHidden } from '../input/plain.js';
import { type Case, evidenceOf, RECORDED, type TraceFacts } from '../model/case.js';
import { type Answering, findAnswer, whyNoAnswer } from './answer.js';
import { answerIn, exchangeIn, messagesIn, textsIn } from './content.js';
import { type FoundEvidence, findEvidence, wholePrompt } from './evidence.js';
import type { TraceFields } from './formats/logs.js';
import type { Content } from './judged-content.js';
import { attributesIn, mappedIn } from './lookup.js';
import { findQuestion, toHistory } from './question.js';
import { readRow } from './row.js';
import { notFound, SKIPS, type Skip } from './skips.js';
import type { Span } from './span.js';
import { Trace } from './trace.js';

export interface CaseRules {
  fields: TraceFields;
  /** The attributes that the audit is broken down by. */
  attributes: readonly string[];
}

export interface Origin {
  id: string;
  file: string;
  line: number;
}

export interface Judgeable {
  case: Case;
  remark: string | undefined;
}

const WHOLE_PROMPT = 'prompt';
const LONGEST_CASE = 2_000_000;
const FROM_PROMPT = 'had evidence that no retrieval recorded, taken from the context marked in the prompt.';
const REPEATED =
  'came in several rows with the same id or the same content, of which the last was read. If rows that share an id are different answers, set "fields: id=none".';

/** What the trace holds at each path in `fields`. */
function mappedFields(trace: Trace, fields: TraceFields): Map<string, unknown[]> {
  const entries = ['answer', 'query', 'passages', 'history'].flatMap((field) => {
    const path = fields[field];
    if (path === undefined || path === 'none' || (field === 'passages' && path === WHOLE_PROMPT)) return [];
    return [[field, mappedIn(trace.outermostFirst, path)] as const];
  });
  return new Map(entries);
}

function whyNoQuestion({ call }: Answering): Skip {
  const input = decoded(call?.input);
  if (isCut(input)) return SKIPS.cut;
  const isWithheld = input === undefined || typeof input === 'string' || messagesIn(input) !== undefined;
  return call !== undefined && isWithheld ? SKIPS.notCaptured : SKIPS.noQuestion;
}

function readContent(trace: Trace, answering: Answering, fields: TraceFields): Content | Skip {
  const mapped = mappedFields(trace, fields);
  // A first question has no history.
  const [missing] = [...mapped].find(([field, values]) => values.length === 0 && field !== 'history') ?? [];
  if (missing !== undefined) {
    const isRequest = answering.call ?? answering.answer ?? [...mapped.values()].flat()[0];
    return isRequest ? notFound(missing, fields[missing] ?? '') : whyNoAnswer(answering);
  }

  const answer = mapped.has('answer') ? answerIn(mapped.get('answer')?.at(-1)) : answering.answer;
  if (answer === undefined) return whyNoAnswer(answering);

  const documents = mapped.get('passages')?.flatMap((value) => documentsIn(value) ?? [{ text: undefined }]);
  const found: FoundEvidence = documents ? { evidence: documents } : findEvidence(trace, answering);
  const asked = findQuestion(answering, found.evidence ?? []);
  const query = mapped.has('query')
    ? exchangeIn({ input: mapped.get('query')?.[0], output: undefined })?.query
    : asked.query;
  if (query === undefined) return whyNoQuestion(answering);
  const turns = [...(messagesIn(mapped.get('history')?.[0]) ?? []), { role: 'user', content: query }];
  const history = fields.history === undefined ? asked.history : toHistory(exchangesIn(turns).at(-1)?.history ?? []);
  const content = { query, answer, ...(history.length > 0 && { history }) };

  if (fields.passages === WHOLE_PROMPT) {
    const prompt = wholePrompt(answering.call ?? answering.wrappers.at(-1), query);
    const results = found.evidence?.filter(({ metadata }) => metadata?.tool !== undefined) ?? [];
    return prompt.length > 0
      ? { ...content, passages: toPassages([...prompt, ...results]) }
      : SKIPS.evidenceNotCaptured;
  }
  if (found.gap !== undefined) return SKIPS[found.gap];
  if (found.evidence?.some(({ text }) => text === undefined)) return SKIPS.evidenceNotCaptured;
  // A follow-up needs no search of its own when an earlier turn's results are in the conversation.
  if (found.evidence === undefined && evidenceOf({ history }).length === 0) return SKIPS.noEvidence;
  return {
    ...content,
    passages: toPassages(found.evidence ?? []),
    remark: found.isFromPrompt ? FROM_PROMPT : undefined,
  };
}

/** A row that is no golden case may still be an app's own log of an input and an output. */
function readFlat(row: Span, trace: Trace, answering: Answering, rules: CaseRules): Content | Skip {
  const read = readRow(row.attributes, rules.fields);
  if (!('reason' in read)) {
    if (isHidden(read.query) || isHidden(read.answer)) return SKIPS.notCaptured;
    const texts = read.passages.map(({ text }) => text);
    const lacksText = texts.length > 0 && texts.every(isPointer);
    return lacksText || texts.some(isHidden) ? SKIPS.evidenceNotCaptured : read;
  }
  const isLog = row.input !== undefined && row.output !== undefined && read !== SKIPS.failed;
  return isLog ? readContent(trace, answering, rules.fields) : read;
}

/** Rows never make one trace. Chat logs do as a conversation grows, but then they all open with the same words. */
function areSeveralAnswers(spans: readonly Span[]): boolean {
  if (spans.length < 2 || spans.some(({ id }) => id !== undefined)) return false;
  if (spans.every(({ kind }) => kind === 'row')) return true;
  const openings = spans.flatMap(({ kind, input }) =>
    kind === 'llm' ? textsIn(messagesIn(input) ?? [], ['user']).slice(0, 1) : [],
  );
  return new Set(openings).size > 1;
}

function sizeOf({ query, answer, history = [], passages }: Content): number {
  const texts = [
    query,
    answer,
    ...history.map(({ content }) => content),
    ...evidenceOf({ passages, history }).map(({ text }) => text),
  ];
  return texts.reduce((sum, text) => sum + text.length, 0);
}

/** When the request was made, which model answered it, and the attributes that the audit is broken down by. */
function factsOf(id: string, trace: Trace, { call, wrappers }: Answering, rules: CaseRules): TraceFacts {
  const start = trace.spans.reduce((earliest, span) => Math.min(earliest, span.start ?? Infinity), Infinity);
  const mappedModel = rules.fields.model && asFilledText(mappedIn(trace.outermostFirst, rules.fields.model).at(-1));
  const span = (call ?? wrappers.find((each) => each.id !== undefined))?.id;
  return {
    id,
    time: start === Infinity ? null : new Date(start).toISOString(),
    model: mappedModel || (call?.model ?? wrappers.findLast(({ model }) => model)?.model ?? null),
    ...(span !== undefined && { span }),
    attributes: attributesIn(trace.outermostFirst, rules.attributes),
  };
}

/** The same facts of a trace that gave no case. */
export function skippedFacts(spans: readonly Span[], id: string, rules: CaseRules): TraceFacts {
  const trace = new Trace(spans);
  return factsOf(id, trace, findAnswer(trace), rules);
}

export function toCase(spans: readonly Span[], { id, file, line }: Origin, rules: CaseRules): Judgeable | Skip {
  const trace = new Trace(spans);
  const answering = findAnswer(trace);
  const row = spans.every(({ kind }) => kind === 'row') ? trace.spans.at(-1) : undefined;
  const read = row === undefined ? readContent(trace, answering, rules.fields) : readFlat(row, trace, answering, rules);
  if ('reason' in read) return read;
  if (sizeOf(read) > LONGEST_CASE) return SKIPS.tooLarge;

  const { answer, remark, tags = [], ...content } = read;
  return {
    remark: areSeveralAnswers(spans) ? REPEATED : remark,
    case: {
      id,
      ...content,
      answers: new Map([[RECORDED, answer]]),
      answerable: true,
      expected_passages: [],
      tags,
      file,
      line,
      columns: [],
      trace: factsOf(id, trace, answering, rules),
    },
  };
}
