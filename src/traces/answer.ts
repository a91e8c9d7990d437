// Which of a trace's outputs the user got. Traces also hold rewritten queries, plans, grades and titles.

import { saysItFailed } from '../input/failure.js';
import { decoded } from '../input/literal.js';
import { asList, ELLIPSIS, isCut, isFields } from '../input/plain.js';
import { answerIn, callsTool, messagesIn, repliesIn, textsIn } from './content.js';
import { SKIPS, type Skip } from './skips.js';
import type { Span } from './span.js';
import type { Trace } from './trace.js';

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
  /(?<!up|down)grad(?:e|ing)|judge|evaluat|guardrail|moderat|hallucinat|(?<!en)title|follow.?up|suggest|memory/i;
const VERDICT = /^\W{0,5}(?:yes|no|true|false|pass|fail|safe|unsafe|[\d.]+)\W{0,5}$/i;
const SENTENCE_END = /[.!?。！？]/;
const LONGEST_TITLE = 60;
const ASKS_FOR_TITLE = /\b(?:title|headline|topic|categor|classif)/i;
const STATUS = /^(?:ok|success(?:ful)?|succeeded|done|completed?|finished|stream(?:ed|ing)?|true|false|20\d)$/i;

/** Data with no answer in it, after an answer. Or one word, from a model that was sent that answer. */
function isVerdict(call: Span, earlier: string | undefined): boolean {
  if (earlier === undefined) return false;
  const word = answerIn(call.output);
  if (word !== undefined) {
    const prompts = VERDICT.test(word) ? textsIn(messagesIn(call.input) ?? [], ['system', 'user']) : [];
    return prompts.some((prompt) => prompt.includes(earlier));
  }
  const replies = repliesIn(call.output);
  const said = decoded(replies === undefined ? call.output : textsIn(replies, ['assistant']).join(''));
  return isFields(said) && Object.keys(said).length > 0 && !callsTool(call.output);
}

/** A few words after a whole answer, from a model that was not sent that answer or was asked to name it. */
function isTitle(call: Span, earlier: string | undefined): boolean {
  const [words, prompt] = [answerIn(call.output), textsIn(messagesIn(call.input) ?? [], ['system', 'user']).join('\n')];
  if (earlier === undefined || words === undefined || prompt === '' || !SENTENCE_END.test(earlier)) return false;
  const isLabel = words.length <= LONGEST_TITLE && words.length < earlier.length && !SENTENCE_END.test(words);
  return isLabel && (!prompt.includes(earlier) || ASKS_FOR_TITLE.test(prompt.replace(earlier, '')));
}

/** The last of the calls that is no verdict. What a model wrote before a retrieval was a query, and not an answer. */
function lastToAnswer(spans: readonly Span[], calls: ReadonlySet<Span>): Span | undefined {
  let last: Span | undefined;
  let answer: string | undefined;
  let hasRetrieved = false;
  for (const span of spans) {
    if (span.kind === 'retriever' || span.kind === 'tool') [answer, hasRetrieved] = [undefined, true];
    else if (calls.has(span) && !isVerdict(span, answer) && !(hasRetrieved && isTitle(span, answer))) {
      [last, answer] = [span, answerIn(span.output)];
    }
  }
  return last;
}

/** Whether the app logged a status such as "ok", or only the start of the text, where the model wrote more. */
function standsIn(returned: string, written: string | undefined): boolean {
  if (written === undefined || written.trim() === returned.trim()) return false;
  // An app may also drop what follows a whole sentence, such as a list of sources.
  const isCutShort = !/(?<!\.)[.!?。]\s*$/.test(returned) && written.startsWith(returned.replace(ELLIPSIS, ''));
  return isCutShort || STATUS.test(returned);
}

/** Whether a span ended in an error, or returned a reply that says that it failed. */
function hasFailed(span: Span): boolean {
  const reply = decoded(span.output);
  return span.hasFailed === true || (isFields(reply) && saysItFailed(reply));
}

const isStep = ({ kind }: Span): boolean => kind === 'tool' || kind === 'retriever' || kind === 'reranker';

/** Whether a span ran for a tool or a retriever. A step with nothing above it is the app itself. */
const servesStep = (span: Span, trace: Trace): boolean =>
  trace.ancestorsOf(span).some((outer) => isStep(outer) && outer.parent !== undefined);

/** Where no model call was recorded: the last span to return a text that has steps within it, and those around it. */
function aroundUntracedCall(spans: readonly Span[], trace: Trace): Span[] {
  const holders = new Set(spans.flatMap((span) => trace.ancestorsOf(span)));
  const giver = spans.findLast(
    (span) => span.kind === 'other' && holders.has(span) && !servesStep(span, trace) && answerIn(span.output),
  );
  const roots = spans.filter(({ parent }) => parent === undefined).reverse();
  const isAlone = spans.filter(({ id }) => id !== undefined).length === 1;
  return giver ? [...trace.ancestorsOf(giver), giver] : isAlone ? [...spans] : roots;
}

export function findAnswer(trace: Trace): Answering {
  const spans = trace.spans.filter((span) => ![span, ...trace.ancestorsOf(span)].some(({ kind }) => kind === 'aside'));
  const all = spans.filter(({ kind }) => kind === 'llm');
  const outer = all.filter((call) => !servesStep(call, trace));
  const unnamed = outer.filter(
    (call) => ![...trace.ancestorsOf(call).slice(1), call].some(({ name }) => ASIDE_NAME.test(name ?? '')),
  );
  const last = lastToAnswer(spans, new Set(unnamed.length > 0 ? unnamed : outer));
  const around = last === undefined ? aroundUntracedCall(spans, trace) : trace.ancestorsOf(last);
  const wrappers = [
    ...spans.filter(({ kind }) => kind === 'trace' || kind === 'row'),
    ...around.filter(({ kind }) => kind === 'other'),
  ];

  // What the app returned counts for more than what the model wrote. A span that failed returned nothing.
  const givers = [...wrappers, ...(last ? [last] : [])];
  const failed = givers.findIndex(hasFailed);
  const written = last && answerIn(last.output);
  // A function may return the answer in a list with other things, which would pass for the pieces of a stream.
  const answer = (failed < 0 ? givers : givers.slice(0, failed))
    .map(({ output }) => (asList(decoded(output)).some((item) => item === written) ? written : answerIn(output)))
    .find((returned) => returned !== undefined && !standsIn(returned, written));
  const writer = answer === undefined ? undefined : outer.findLast(({ output }) => answerIn(output) === answer);
  const steps = spans.filter(({ start }) => start === undefined || writer?.end === undefined || start <= writer.end);
  return { answer, call: writer ?? last, wrappers, steps };
}

export function whyNoAnswer({ call, wrappers, steps }: Answering): Skip {
  const givers = [...wrappers, ...(call ? [call] : [])];
  if (givers.some(hasFailed)) return SKIPS.failed;
  if (givers.some(({ output }) => isCut(decoded(output)))) return SKIPS.cut;
  if (steps.some(({ lacksColumns }) => lacksColumns)) return SKIPS.noColumns;
  if (call === undefined)
    return steps.some(({ input, output }) => input ?? output) ? SKIPS.noAnswer : SKIPS.noModelCall;
  const wasAsked = textsIn(messagesIn(call.input) ?? [], ['user']).length > 0;
  return wasAsked && !JSON.stringify(call.output ?? '').includes('__REDACTED__') ? SKIPS.noAnswer : SKIPS.notCaptured;
}
