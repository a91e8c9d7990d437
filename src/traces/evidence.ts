// What the model had been shown when it answered.

import { documentsBeside, documentsIn, isEcho, type LoggedPassage, quotes, toolEvidence } from '../input/documents.js';
import { decoded } from '../input/literal.js';
import { isMessage, messageParts } from '../input/message-parts.js';
import { asFields, firstOf, isCut } from '../input/plain.js';
import type { Passage } from '../model/case.js';
import type { Answering } from './answer.js';
import { exchangeIn, messagesIn, textsIn } from './content.js';
import { splitPrompt } from './prompt-context.js';
import { hasPreview, withoutUnsent } from './shown.js';
import type { Span } from './span.js';
import type { Trace } from './trace.js';

/** How apps name a retrieval step when their tool has no kind for it. */
const RETRIEVAL_NAME =
  /retriev|search|lookup|vector|knowledge|(?:fetch|get|find|load)[ _.-]?(?:doc|context|chunk|passage)/i;

export interface FoundEvidence {
  /** Undefined when no step retrieved anything, even an empty list. */
  evidence: LoggedPassage[] | undefined;
  /** Why some of what the model saw is not among it. */
  gap?: 'cut' | 'evidenceNotCaptured' | 'retrievalFailed' | undefined;
  isFromPrompt?: boolean;
}

function resultOf({ output, name, input }: Span): LoggedPassage[] | undefined {
  if (output === undefined) return undefined;
  const value = decoded(output);
  // LangChain returns a tool's result as a message, and OpenLLMetry wraps that again.
  const message = [value, asFields(value).output].find(isMessage);
  const results = messageParts(message).flatMap((part) => (part.kind === 'result' ? [part.output] : []));
  const isQuoted = typeof output === 'string' && output.startsWith('"');
  const outputs = results.length > 0 ? results : [isQuoted ? value : output];
  return outputs.map((each) => toolEvidence(each, name, input));
}

const stepEvidence = (span: Span): LoggedPassage[] | undefined =>
  span.kind === 'tool' ? resultOf(span) : documentsIn(span.output);
const onlyEchoes = (span: Span): boolean =>
  span.kind === 'tool' && resultOf(span)?.every((result) => isEcho(result, span.input)) === true;
const isWhole = (evidence: LoggedPassage[] | undefined): boolean =>
  evidence?.every(({ text }) => text !== undefined) === true;

/** Of steps within steps, the ones whose output reached the model. */
function effectiveSteps(trace: Trace, steps: readonly Span[], calls: readonly Span[]): Span[] {
  const holdsCall = new Set(calls.flatMap((call) => trace.ancestorsOf(call)));
  const inner = new Map<Span, Span[]>(steps.map((step) => [step, []]));
  for (const step of steps) for (const outer of trace.ancestorsOf(step)) inner.get(outer)?.push(step);
  const givesWay = (step: Span): boolean => {
    const within = (inner.get(step) ?? []).flatMap((each) => stepEvidence(each) ?? []);
    if (within.length === 0) return false;
    const own = stepEvidence(step);
    if (!isWhole(own)) return true;
    // A sub-agent's summary is a model's words. A tool that only passes documents on has lost their ids.
    return step.kind === 'tool' && (holdsCall.has(step) || within.every((document) => quotes(own?.[0], document)));
  };
  const standing = new Set(steps.filter((step) => !givesWay(step)));
  const outermost = [...standing].filter((step) => !trace.ancestorsOf(step).some((outer) => standing.has(outer)));
  const reranked = outermost.findLastIndex((step) => step.kind === 'reranker' && isWhole(stepEvidence(step)));
  return outermost.filter((step, at) =>
    step.kind === 'retriever' ? at > reranked : step.kind !== 'reranker' || isWhole(stepEvidence(step)),
  );
}

/** What the retrievers and tools among `spans` returned, with what the model's messages show beyond that. */
function evidenceIn(trace: Trace, spans: readonly Span[], inMessages: readonly Passage[] | undefined): FoundEvidence {
  const calls = spans.filter(({ kind }) => kind === 'llm');
  const wrappers = new Set(calls.flatMap((call) => trace.ancestorsOf(call)));
  const isNamed = (span: Span) =>
    span.kind === 'other' &&
    RETRIEVAL_NAME.test(span.name ?? '') &&
    !wrappers.has(span) &&
    span.output !== undefined &&
    (calls.length > 0 || span.parent !== undefined);
  const typed = spans.filter(({ kind }) => kind === 'retriever' || kind === 'reranker' || kind === 'tool');
  const hasRetriever = typed.some(({ kind }) => kind === 'retriever');
  const candidates =
    hasRetriever || inMessages !== undefined ? typed : spans.filter((span) => typed.includes(span) || isNamed(span));
  const steps = effectiveSteps(
    trace,
    candidates.filter((step) => (!step.hasFailed || step.output !== undefined) && !onlyEchoes(step)),
    calls,
  );

  const returned = steps.flatMap((step) => stepEvidence(step) ?? []);
  const isCutShort = steps.some((step) => step.isPartial || (isCut(decoded(step.output)) && step.kind !== 'tool'));
  // Some tools return nothing, but a retriever always returns a list.
  const isMissing = (step: Span) =>
    !isWhole(stepEvidence(step)) && (step.kind !== 'tool' || step.output !== undefined || returned.length === 0);
  const tools = steps.filter((step) => step.kind === 'tool' && step.output !== undefined).length;
  const results = (inMessages ?? []).filter(({ metadata }) => metadata?.tool !== undefined).length;
  const further = (inMessages ?? []).filter(
    (passage) =>
      (passage.metadata?.tool === undefined || results > tools) &&
      !returned.some(
        (each) => quotes(each, passage) || (passage.metadata?.tool === undefined && quotes(passage, each)),
      ),
  );
  if (steps.length === 0) return { evidence: inMessages && [...inMessages] };
  const gap = isCutShort ? 'cut' : steps.some(isMissing) ? 'evidenceNotCaptured' : undefined;
  // The messages are what the model was sent, so they make up for steps that were not recorded in full.
  if (gap !== undefined && inMessages?.length) return { evidence: [...inMessages] };
  return { evidence: [...returned, ...further], gap };
}

/** Documents that the app returned beside its answer, or passed to a step, under a name that says so. */
function evidenceBeside(spans: readonly Span[]): LoggedPassage[] | undefined {
  return firstOf(spans, (span) => {
    const isLog = span.id === undefined;
    const holders = [
      span.output,
      span.input,
      asFields(decoded(span.input)).kwargs,
      isLog ? span.attributes : undefined,
    ];
    const documents = firstOf(holders, (holder) => documentsBeside(asFields(decoded(holder))));
    return isWhole(documents) ? documents : undefined;
  });
}

/** The system prompt and the last message from the user. */
function promptOf(call: Span | undefined): string[] {
  const messages = messagesIn(call?.input) ?? [];
  return [...textsIn(messages, ['system']), ...textsIn(messages, ['user']).slice(-1)];
}

/** What an instruction has where it only speaks of the marks: "between <context> and </context>", "Sources: [file name]". */
const INSTRUCTION = /^[\s`'"]*(?:and|\.{3}|…|[[{<][\p{L} _-]{1,40}[\]}>])[\s`'".]*$/iu;

const contextIn = (call: Span | undefined): LoggedPassage[] =>
  promptOf(call).flatMap((text) => splitPrompt(text).context.filter(({ text }) => text && !INSTRUCTION.test(text)));

/** For `fields: passages=prompt`: whatever the model was told, but for the question. */
export const wholePrompt = (call: Span | undefined, query = ''): LoggedPassage[] =>
  promptOf(call)
    .map((text) => ({ text: text.replace(query, '').trim() }))
    .filter(({ text }) => text);

export function findEvidence(trace: Trace, { call, wrappers, steps }: Answering): FoundEvidence {
  const exchanges = [...(call ? [call] : []), ...wrappers].flatMap((span) => exchangeIn(span) ?? []);
  const shown = exchanges.find(({ passages }) => passages !== undefined);
  const recorded = evidenceIn(trace, steps, shown?.passages);
  const isUnread = exchanges[0]?.hasUnreadEvidence === true;
  const hasRetriever = steps.some(({ kind }) => kind === 'retriever');
  if (isUnread && !(hasRetriever && recorded.evidence?.length))
    return { evidence: undefined, gap: 'evidenceNotCaptured' };
  const calls = steps.filter(({ kind }) => kind === 'llm');
  const { evidence } = recorded;
  const gap = hasPreview(evidence ?? [], promptOf(call).join('\n')) ? 'evidenceNotCaptured' : recorded.gap;
  if (evidence !== undefined && gap === undefined) {
    if (hasRetriever) return { evidence: withoutUnsent(evidence, calls) };
    // Only the first call's prompt is sure to hold no other call's words.
    const further = contextIn(calls[0]).filter((context) => !evidence.some((each) => quotes(context, each)));
    return { evidence: [...evidence, ...further], isFromPrompt: further.length > 0 };
  }
  const beside = evidenceBeside([...wrappers, ...steps.toReversed()]);
  if (beside !== undefined && (beside.length > 0 || gap === undefined)) return { evidence: beside };
  const context = contextIn(call ?? wrappers.at(-1));
  if (context.length > 0) return { evidence: context, isFromPrompt: true };
  const hasFailed = steps.some((step) => step.kind === 'retriever' && step.hasFailed);
  const lack = hasFailed ? 'retrievalFailed' : exchanges[0]?.lacksResult ? 'evidenceNotCaptured' : undefined;
  return { evidence: undefined, gap: gap ?? lack };
}
