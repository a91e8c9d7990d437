// Production traces for the fake judge, as an OpenTelemetry Collector writes them.
import { hash } from 'node:crypto';
import { flawed, jsonl, many, refused, sound } from './cases.js';

export const traceId = (number) => hash('md5', `trace ${number}`);
export const ANSWERING_SPAN = '2'.repeat(16);
const spanId = (number) => hash('md5', `span ${number}`).slice(0, 16);

/** A case of `cases.ts` as the trace that it could have come from, on a day of March 2026. */
export function traced({ id, query, answer, passages }, { day = 1, model = 'small', ...attributes } = {}) {
  const number = Number(id.replace('case-', ''));
  const start = BigInt(Date.UTC(2026, 2, day, 0, number % 1440)) * 1_000_000n;
  const span = (ids, values) => ({
    traceId: traceId(number),
    ...ids,
    name: 'step',
    startTimeUnixNano: String(start),
    endTimeUnixNano: String(start + 1_000_000n),
    attributes: Object.entries(values).map(([key, stringValue]) => ({ key, value: { stringValue } })),
  });
  const child = (digit) => ({ spanId: digit.repeat(16), parentSpanId: spanId(number) });
  const documents = passages.flatMap((passage, index) => [
    [`retrieval.documents.${index}.document.id`, passage.id],
    [`retrieval.documents.${index}.document.content`, passage.text],
  ]);
  const kind = 'openinference.span.kind';
  const spans = [
    span(child('1'), { [kind]: 'RETRIEVER', ...Object.fromEntries(documents) }),
    span(child('2'), { [kind]: 'LLM', 'llm.model_name': model }),
    span({ spanId: spanId(number) }, { [kind]: 'CHAIN', 'input.value': query, 'output.value': answer, ...attributes }),
  ];
  return { resourceSpans: [{ scopeSpans: [{ spans }] }] };
}

/** One day's export. Its cases are numbered from 100 times the day, the flawed ones first. */
export function dayOfTraces(day, { good = 0, bad = 0, refusals = 0 }, attributes = {}) {
  const first = day * 100;
  const cases = [
    ...many(bad, flawed, first),
    ...many(good, sound, first + bad),
    ...many(refusals, refused, first + bad + good),
  ];
  return jsonl(cases.map((each) => traced(each, { day, ...attributes })));
}
