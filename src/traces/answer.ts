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

/** A call that follows an answer with no retrieval between, and returns data, or one word on having read that answer. */
function isVerdict(call: Span, spans: readonly Span[]): boolean {
  const word = answerIn(call.output);
  const replies = repliesIn(call.output);
  const said = decoded(replies === undefined ? call.output : textsIn(replies, ['assistant']).join(''));
  const isData = word === undefined && isFields(said) && Object.keys(said).length > 0 && !callsTool(call.output);
  if (!isData && !VERDICT.test(word ?? '')) return false;
  const before = spans.slice(0, spans.indexOf(call));
  const since = before.slice(before.findLastIndex(({ kind }) => kind === 'retriever' || kind === 'tool') + 1);
  const answers = since.flatMap(({ kind, output }) => (kind === 'llm' && answerIn(output)) || []);
  const prompt = textsIn(messagesIn(call.input) ?? [], ['system', 'user']).join('\n');
  return answers.some((answer) => isData || prompt.includes(answer));
}

export function findAnswer(trace: Trace): Answering {
  const spans = trace.spans.filter((span) => ![span, ...trace.ancestorsOf(span)].some(({ kind }) => kind === 'aside'));
  const all = spans.filter(({ kind }) => kind === 'llm');
  const unnamed = all.filter(
    (call) => ![...trace.ancestorsOf(call).slice(1), call].some(({ name }) => ASIDE_NAME.test(name ?? '')),
  );
  const calls = unnamed.length > 0 ? unnamed : all;
  const last = calls.findLast((call) => !isVerdict(call, spans)) ?? calls.at(-1);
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
