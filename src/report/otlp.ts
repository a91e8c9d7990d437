import type { ReportCase } from '../model/case.js';
import { isSupported } from '../model/claim.js';
import { describeJudge } from '../model/judges.js';
import type { Report } from '../model/report.js';
import { type CaseResult, isFlawed, isScored, type ScoredResult } from '../model/result.js';
import { VERSION } from '../version.js';

export const OTLP_FILE = 'evaluations.otlp.jsonl';

const EVENT = 'gen_ai.evaluation.result';
/** Each line is one request, and must stay well within what a collector accepts. */
const ANSWERS_A_LINE = 100;

type Attributes = Readonly<Record<string, string | number | undefined>>;

const keyValues = (attributes: Attributes) =>
  Object.entries(attributes).flatMap(([key, value]) =>
    value === undefined
      ? []
      : { key, value: typeof value === 'number' ? { doubleValue: value } : { stringValue: value.toWellFormed() } },
  );

/** OTLP takes ids in hex alone. MLflow puts `tr-` before them, and LangSmith writes the same 16 bytes as a UUID. */
function hexId(id: string | undefined, digits: number): string | undefined {
  const hex = id?.replace(/^tr-|-/g, '').toLowerCase();
  return hex?.length === digits && /^[0-9a-f]+$/.test(hex) ? hex : undefined;
}

const evaluation = (name: string, value: number | undefined, label?: string, explanation?: string): Attributes => ({
  'gen_ai.evaluation.name': name,
  'gen_ai.evaluation.score.value': value,
  'gen_ai.evaluation.score.label': label,
  'gen_ai.evaluation.explanation': explanation || undefined,
});

function faithfulness(result: ScoredResult, hasSeverity: boolean): Attributes {
  // A refusal's score of 0 would drag down the means in the tracing tool, as if it were a fault.
  if (result.status === 'refused') return evaluation('faithfulness', undefined, 'refused');
  const flagged = result.claims.filter((claim) => !isSupported(claim));
  const flaw = hasSeverity ? (isFlawed(result, 'serious') ? 'serious_flaw' : 'minor_flaw') : 'unsupported';
  const explanation = flagged.map(
    ({ verdict, claim, reason }) => `${verdict}: ${claim}${reason ? ` (${reason})` : ''}`,
  );
  return evaluation('faithfulness', result.score, flagged.length > 0 ? flaw : 'faithful', explanation.join('\n'));
}

function evaluationsOf(result: CaseResult, { audit }: Report): Attributes[] {
  if (!isScored(result)) return [{ ...evaluation('faithfulness', undefined), 'error.type': '_OTHER' }];
  const marks = Object.entries(result.measures ?? {}).map(([name, { score, items }]) => {
    const faults = items.flatMap(({ ok, text, reason }) => (ok ? [] : (reason ?? text)));
    return evaluation(name, score, faults.length === 0 ? 'pass' : 'fail', faults.join('\n'));
  });
  return [faithfulness(result, audit?.counts === 'serious'), ...marks];
}

function recordsOf(result: CaseResult, { id: caseId, trace }: ReportCase, report: Report, now: number): object[] {
  const id = trace?.id ?? caseId;
  const nanoseconds = (ms: number) => `${ms}000000`;
  return evaluationsOf(result, report).map((attributes) => ({
    // Tools look for a trace's events in the time around it.
    timeUnixNano: nanoseconds(trace?.time ? Date.parse(trace.time) : now),
    observedTimeUnixNano: nanoseconds(now),
    eventName: EVENT,
    traceId: hexId(id, 32),
    spanId: hexId(id, 32) && hexId(trace?.span, 16),
    attributes: keyValues({
      // Older collectors drop `eventName`.
      'event.name': EVENT,
      ...attributes,
      'gen_ai.response.id': trace?.response_id,
      'faithgate.trace_id': id,
      'faithgate.judge': describeJudge(report.judge),
    }),
  }));
}

/** An audit's verdicts as OTLP log events, in the lines that the OpenTelemetry Collector reads from a file. */
export function* renderOtlp(report: Report, now = Date.now()): Iterable<string> {
  const results = report.variants[0]?.cases ?? [];
  const resource = { attributes: keyValues({ 'service.name': 'faithgate' }) };
  for (let start = 0; start < results.length; start += ANSWERS_A_LINE) {
    const logRecords = results
      .slice(start, start + ANSWERS_A_LINE)
      .flatMap((result, index) => recordsOf(result, report.cases[start + index] as ReportCase, report, now));
    const scopeLogs = [{ scope: { name: 'faithgate', version: VERSION }, logRecords }];
    yield `${JSON.stringify({ resourceLogs: [{ resource, scopeLogs }] })}\n`;
  }
}
