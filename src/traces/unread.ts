// The end of the message for an export that cannot be read: the paths in a few of its traces, and a line to fill in.
import { caseFromRow } from '../golden/row.js';
import { askForMapping, type CasePart, findPaths, isSentence } from '../input/outline.js';
import type { Fields } from '../input/plain.js';
import { fromPlain } from '../input/value.js';
import { findAnswer } from './answer.js';
import { findEvidence } from './evidence/find.js';
import type { TraceFields } from './formats/logs.js';
import { mappedIn } from './lookup.js';
import { findQuestion } from './question.js';
import type { Span } from './span.js';
import { Trace } from './trace.js';

const PARTS = ['query', 'answer', 'passages'] as const;
/** Attributes that hold sentences even when content is not captured. */
const DESCRIPTIVE =
  /description|definition|instruction|schema|tools|functions|exception|error|status|^(?:process|host|os|telemetry|http|user_agent|db|code)\./i;

/** Whether a span holds sentences in attributes of a convention that is not known here. */
export const hasUnknownContent = ({ input, output, attributes, isLog }: Span): boolean =>
  !isLog &&
  input === undefined &&
  output === undefined &&
  [...findPaths([fromPlain(attributes)])].some(([path, texts]) => !DESCRIPTIVE.test(path) && texts.some(isSentence));

/** A span's fields, under the paths by which `fields` names them. */
function namedFields({ name, input, output, attributes, isLog }: Span): Fields {
  if (isLog) return attributes;
  const own = Object.entries(attributes).filter(
    ([key, value]) => value !== input && value !== output && !/^(?:in|out)puts?$/.test(key),
  );
  const prefix = name === undefined ? '' : `${name}.`;
  const content = Object.entries({ input, output }).filter(([, value]) => value !== undefined);
  return Object.fromEntries([...content.map(([key, value]) => [prefix + key, value]), ...own]);
}

function partsReadInRow({ attributes }: Span, fields: TraceFields): Record<CasePart, unknown> {
  const hasQuery = typeof caseFromRow(attributes, { ...fields, answer: 'none', passages: 'none' }) !== 'string';
  const draft = caseFromRow({ ...attributes, faithgate_query: '?' }, { ...fields, query: 'faithgate_query' });
  const { answers, passages } = typeof draft === 'string' ? { answers: undefined, passages: undefined } : draft;
  return { query: hasQuery, answer: answers?.size, passages };
}

function partsReadInSpans(trace: Trace, fields: TraceFields): Record<CasePart, unknown> {
  const answering = findAnswer(trace);
  const { evidence, gap } = findEvidence(trace, answering);
  const read = { query: findQuestion(answering, evidence).query, answer: answering.answer, passages: !gap && evidence };
  const isRead = (part: CasePart) => {
    const path = fields[part];
    return path === undefined ? read[part] : path === 'prompt' || mappedIn(trace.outermostFirst, path).length > 0;
  };
  return { query: isRead('query'), answer: isRead('answer'), passages: isRead('passages') };
}

export function askAboutTraces(
  traces: readonly (readonly Span[])[],
  fields: TraceFields,
  withholdsText: boolean,
): string {
  const trace = new Trace(traces[0] ?? []);
  const row = trace.spans.every(({ kind }) => kind === 'row') ? trace.spans.at(-1) : undefined;
  const read = row ? partsReadInRow(row, fields) : partsReadInSpans(trace, fields);
  const missing = PARTS.filter((part) => !read[part]);
  const spans = traces.flatMap((each) => new Trace(each).outermostFirst);
  const found = findPaths(spans.map((span) => fromPlain(namedFields(span))));
  const request = { found, mapped: fields, withholdsText };
  return askForMapping({ setting: 'fields', missing: missing.length > 0 ? missing : ['passages'], ...request });
}
