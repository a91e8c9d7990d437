// Which of a trace's outputs the user got. Traces also hold rewritten queries, plans, grades and titles.
import { answerIn, callsTool, messagesIn, repliesIn, textsIn } from './content.js';
import { SKIPS, type Skip } from './skips.js';
import type { Span } from './span.js';
import type { Trace } from './trace.js';
import { decoded, firstOf, isCut, isFields } from './values.js';

export interface Answering {
  answer: string | undefined;
  /** The model call that wrote the answer, or else the last one. */
  call: Span | undefined;
  /** The spans around that call, outermost first. */
  wrappers: Span[];
  /** What happened before the answer, less any checks on it. */
  steps: Span[];
}

/** Model calls that check or label an answer, where the instrumentation gives them no kind of their own. */
const ASIDE_NAME =
  /(?<!up|down)grad(?:e|ing)|judge|evaluat|guardrail|moderat|hallucinat|(?<!en)title|follow.?up|suggest/i;
const VERDICT = /^\W{0,5}(?:yes|no|true|false|pass|fail|safe|unsafe|[\d.]+)\W{0,5}$/i;

/** Data with no answer in it, or one word from a model that was sent the answer before it. */
function isVerdict(call: Span, previous: Span | undefined): boolean {
  const answer = answerIn(call.output);
  if (answer === undefined) {
    return !callsTool(call.output) && isFields(decoded(textsIn(repliesIn(call.output) ?? [], ['assistant']).join('')));
  }
  const graded = VERDICT.test(answer) ? answerIn(previous?.output) : undefined;
  return (
    graded !== undefined &&
    textsIn(messagesIn(call.input) ?? [], ['system', 'user']).some((text) => text.includes(graded))
  );
}

export function findAnswer(trace: Trace): Answering {
  const spans = trace.spans.filter((span) => ![span, ...trace.ancestorsOf(span)].some(({ kind }) => kind === 'aside'));
  const all = spans.filter(({ kind }) => kind === 'llm');
  const unnamed = all.filter(
    (call) => ![...trace.ancestorsOf(call).slice(1), call].some(({ name }) => ASIDE_NAME.test(name ?? '')),
  );
  const calls = unnamed.length > 0 ? unnamed : all;
  const last = calls.findLast((call, at) => !isVerdict(call, calls[at - 1])) ?? calls.at(-1);
  const around =
    last === undefined ? spans.filter(({ parent }) => parent === undefined).reverse() : trace.ancestorsOf(last);
  const wrappers = [
    ...spans.filter(({ kind }) => kind === 'trace' || kind === 'row'),
    ...around.filter(({ kind }) => kind === 'other'),
  ];

  // What the app returned counts for more than what the model wrote. A span that failed returned nothing.
  const givers = [...wrappers, ...(last ? [last] : [])];
  const failed = givers.findIndex(({ hasFailed }) => hasFailed);
  const answer = firstOf(failed < 0 ? givers : givers.slice(0, failed), ({ output }) => answerIn(output));
  const writer = answer === undefined ? undefined : all.findLast(({ output }) => answerIn(output) === answer);
  const steps = spans.filter(({ start }) => start === undefined || writer?.end === undefined || start <= writer.end);
  return { answer, call: writer ?? last, wrappers, steps };
}

export function whyNoAnswer({ call, wrappers, steps }: Answering): Skip {
  const givers = [...wrappers, ...(call ? [call] : [])];
  if (givers.some(({ hasFailed }) => hasFailed)) return SKIPS.failed;
  if (givers.some(({ output }) => isCut(decoded(output)))) return SKIPS.cut;
  if (call === undefined)
    return steps.some(({ input, output }) => input ?? output) ? SKIPS.noAnswer : SKIPS.noModelCall;
  const wasAsked = textsIn(messagesIn(call.input) ?? [], ['user']).length > 0;
  return wasAsked && !JSON.stringify(call.output ?? '').includes('__REDACTED__') ? SKIPS.noAnswer : SKIPS.notCaptured;
}
