// An OTLP export as a Collector writes it: a batch a line, with each trace's spans far apart and in several files.
import { hash } from 'node:crypto';
import { closeSync, openSync, writeSync } from 'node:fs';
import { join } from 'node:path';

const START = Date.UTC(2026, 0, 1);
const SPANS_IN_BATCH = 50;

/** One trace in ten is a health check, and one in twenty has no answer. */
export const isJudgeable = (number) => number % 10 !== 3 && number % 20 !== 7;

function spanOf(number, step, attributes) {
  const nanos = (offset) => `${START + number * 80 + offset}000000`;
  return {
    traceId: hash('md5', String(number)),
    spanId: `${step + 1}`.repeat(16),
    ...(step > 0 && { parentSpanId: '1'.repeat(16) }),
    name: ['POST /chat', 'retrieve', 'chat'][step],
    startTimeUnixNano: nanos(step * 10),
    endTimeUnixNano: nanos(step === 0 ? 40 : step * 10 + 9),
    attributes: Object.entries(attributes).map(([key, stringValue]) => ({ key, value: { stringValue } })),
  };
}

function* spansOf(step, traces) {
  for (let number = 0; number < traces; number++) {
    const fact = `Order ${number} ships within ${(number % 9) + 2} working days.`;
    if (step === 0) yield spanOf(number, 0, { tenant: `tenant-${number % 5}` });
    else if (number % 10 === 3) continue;
    else if (step === 1) {
      yield spanOf(number, 1, {
        'openinference.span.kind': 'RETRIEVER',
        'retrieval.documents.0.document.content': `${fact} Delivery is free, and every parcel is tracked.`,
      });
    } else {
      yield spanOf(number, 2, {
        'gen_ai.request.model': 'small-model',
        'gen_ai.prompt.0.content': `When does order ${number} ship?`,
        ...(isJudgeable(number) && { 'gen_ai.completion.0.content': fact }),
      });
    }
  }
}

const [OPEN, CLOSE] = ['{"resourceSpans":[{"resource":{"attributes":[]},"scopeSpans":[{"spans":[', ']}]}]}'];

function write(path, spans, between) {
  const file = openSync(path, 'w');
  let [text, written] = [OPEN, 0];
  for (const span of spans) {
    const isNewBatch = written > 0 && written % SPANS_IN_BATCH === 0;
    if (isNewBatch) writeSync(file, text);
    text = (isNewBatch ? between : text + (written > 0 ? ',' : '')) + JSON.stringify(span);
    written++;
  }
  writeSync(file, `${text}${CLOSE}\n`);
  closeSync(file);
  return path;
}

function* allSpans(traces) {
  for (const step of [1, 2, 0]) yield* spansOf(step, traces);
}

/** Three JSON Lines files, each with one span of every trace. */
export const writeLines = (folder, traces) =>
  [1, 2, 0].map((step) => write(join(folder, `spans-${step}.jsonl`), spansOf(step, traces), `${CLOSE}\n${OPEN}`));

/** The same spans as a single JSON value. */
export const writeDocument = (folder, traces) => write(join(folder, 'spans.json'), allSpans(traces), ',');
