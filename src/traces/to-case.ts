// The one way from a trace to its cases, whichever format the trace came in.
import { LIMITS, sizeOf } from '../input/limits.js';
import type { Mapper } from '../input/mapper/mapper.js';
import { asFilledText } from '../input/plain.js';
import { type Case, RECORDED, type TraceFacts } from '../model/case.js';
import { type Answering, findAnswer } from './answer.js';
import { exchangeId, splitIntoExchanges } from './exchanges.js';
import type { TraceFields } from './formats/logs.js';
import type { Content } from './judged-content.js';
import { attributesIn, mappedIn } from './lookup.js';
import { type MapperFault, readWithModule } from './mapped.js';
import { joinRows, readContent } from './read-content.js';
import { responseId } from './response.js';
import { SKIPS, type Skip } from './skips.js';
import type { Span } from './span.js';
import { Trace } from './trace.js';
import { hasUnknownContent } from './unread.js';

export interface CaseRules {
  fields: TraceFields;
  /** The attributes that the audit is broken down by. */
  attributes: readonly string[];
  /** The user's own module, which reads every trace in place of the rules here. */
  mapper?: Mapper | undefined;
}

export interface TraceOrigin {
  /** The trace's id, with a suffix if other exchanges share it. */
  id: string;
  traceId: string;
  file: string;
  line: number;
}

export interface Judgeable {
  case: Case;
  remark: string | undefined;
}

/** The reasons that are wrong when the content is there, under names that are not known. */
const SEEM_EMPTY: readonly Skip[] = [SKIPS.notCaptured, SKIPS.noModelCall];

/** When the request was made, which model answered it, and the attributes that the audit is broken down by. */
function traceFacts(id: string, trace: Trace, { call, wrappers }: Answering, rules: CaseRules): TraceFacts {
  const start = trace.spans.reduce((earliest, span) => Math.min(earliest, span.start ?? Infinity), Infinity);
  const mappedModel = rules.fields.model && asFilledText(mappedIn(trace.outermostFirst, rules.fields.model).at(-1));
  const span = (call ?? wrappers.find((each) => each.id !== undefined))?.id;
  const response = call && responseId(call);
  return {
    id,
    time: start === Infinity ? null : new Date(start).toISOString(),
    model: mappedModel || (call?.model ?? wrappers.findLast(({ model }) => model)?.model ?? null),
    ...(span !== undefined && { span }),
    ...(response !== undefined && { response_id: response }),
    attributes: attributesIn(trace.outermostFirst, rules.attributes),
  };
}

/** The same facts of a trace that gave no case. */
export function skippedFacts(spans: readonly Span[], id: string, rules: CaseRules): TraceFacts {
  const trace = new Trace(spans);
  return traceFacts(id, trace, findAnswer(trace), rules);
}

function toCase(read: Content | MapperFault, { id, file, line }: TraceOrigin, trace: TraceFacts): Judgeable | Skip {
  const empty = { id, answerable: true, expected_passages: [], tags: [], file, line, columns: [], trace };
  if ('error' in read) {
    return { remark: undefined, case: { ...empty, query: `Trace ${id}`, answers: new Map(), ...read } };
  }
  if (sizeOf({ ...read, answers: [read.answer] }) > LIMITS.caseCharacters) return SKIPS.tooLarge;
  const { answer, remark, tags = [], ...content } = read;
  return { remark, case: { ...empty, ...content, tags, answers: new Map([[RECORDED, answer]]) } };
}

/** Gives each of a trace's several cases an id of its own. */
const numbered = (origin: TraceOrigin, at: number, count: number): TraceOrigin =>
  count === 1 ? origin : { ...origin, id: exchangeId(origin.id, String(at)) };

/** One case or skip for each exchange in the trace, which is nearly always one. */
export function toCases(spans: readonly Span[], origin: TraceOrigin, rules: CaseRules): (Judgeable | Skip)[] {
  return splitIntoExchanges(new Trace(spans)).map((trace, at, { length }) => {
    const answering = findAnswer(trace);
    const read = readContent(trace, answering, rules.fields);
    if (!('reason' in read)) {
      return toCase(read, numbered(origin, at, length), traceFacts(origin.traceId, trace, answering, rules));
    }
    return SEEM_EMPTY.includes(read) && trace.spans.some(hasUnknownContent) ? SKIPS.unknownAttributes : read;
  });
}

/** The same, through the user's module. */
export async function toMappedCases(
  spans: readonly Span[],
  origin: TraceOrigin,
  rules: CaseRules,
  mapper: Mapper,
): Promise<(Judgeable | Skip)[]> {
  const trace = new Trace(spans);
  const facts = traceFacts(origin.traceId, trace, findAnswer(trace), rules);
  const results = await readWithModule(trace, mapper);
  const contents = results.filter((each) => 'answer' in each);
  const lastCopies = new Map(contents.map((each) => [JSON.stringify([each.query, each.answer]), each]));
  const joined = [...lastCopies.values()].map((last) => joinRows(contents, last));
  return [...joined, ...results.filter((each) => !('answer' in each))].map((read, at, { length }) =>
    'reason' in read ? read : toCase(read, numbered(origin, at, length), facts),
  );
}
