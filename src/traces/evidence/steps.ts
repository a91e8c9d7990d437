// What a trace's retrievers and tools returned. A step may hold steps and model calls of its own, as a sub-agent does.
import { documentsIn, isEcho, type LoggedPassage, quotes } from '../../input/documents.js';
import { decoded } from '../../input/literal.js';
import { isSentence } from '../../input/outline.js';
import { isCut } from '../../input/plain.js';
import { grouped } from '../../model/grouped.js';
import type { Answering } from '../answer.js';
import { exchangeIn, toolsCalledIn } from '../content.js';
import type { Span } from '../span.js';
import type { Trace } from '../trace.js';
import { additionTo, holdsProse, isWrittenBy, type Writing, writingOf } from './model-words.js';
import { markedContext } from './prompt.js';
import { isRecorded, isSpanOf, pairWithMessages, resultsAsSeen, resultsOnSpan } from './tool-results.js';

/** How apps name a retrieval step when their tool has no kind for it. */
const RETRIEVAL_NAME =
  /retriev|search|lookup|vector|knowledge|(?:fetch|get|find|load)[ _.-]?(?:doc|context|chunk|passage)/i;

export interface Returned {
  /** Undefined when no step retrieved anything, even an empty list. */
  evidence: LoggedPassage[] | undefined;
  /** Why some of what the model saw is not among it. */
  gap?: 'cut' | 'evidenceNotCaptured' | undefined;
}

const isWhole = (evidence: LoggedPassage[] | undefined): boolean =>
  evidence?.every(({ text }) => text !== undefined) === true;

/** Google's ADK adds a span named "(merged tools)" that repeats the results of the tools which ran together. */
const isTyped = ({ kind, name }: Span): boolean =>
  kind === 'retriever' || kind === 'reranker' || (kind === 'tool' && !name?.includes('(merged'));

const onlyEchoes = (span: Span): boolean =>
  span.kind === 'tool' && span.output !== undefined && resultsOnSpan(span).every((each) => isEcho(each, span.input));

/** A reranker's documents replace those that were retrieved before it, if it recorded their text. */
function afterReranking(steps: readonly Span[]): Span[] {
  const reranked = steps.findLastIndex(({ kind, output }) => kind === 'reranker' && isWhole(documentsIn(output)));
  return steps.filter(({ kind, output }, at) =>
    kind === 'retriever' ? at > reranked : kind !== 'reranker' || isWhole(documentsIn(output)),
  );
}

/** The results in the last turn of these calls' messages. Each call repeats those of the calls before it. */
function resultsInMessages(spans: readonly Span[]): LoggedPassage[] | undefined {
  const lists = spans.map((span) => exchangeIn(span)?.passages).filter((passages) => passages !== undefined);
  const [first, ...others] = lists;
  const texts = new Set(first?.map(({ text }) => text));
  const isNew = ({ text, metadata }: LoggedPassage & { text: string }) =>
    metadata?.tool !== undefined && !texts.has(text) && texts.add(text);
  return first && [...first, ...others.flat().filter(isNew)];
}

export class StepEvidence {
  /** The results that were left out as a model's words. */
  readonly modelWords: LoggedPassage[] = [];
  /** Whether one of them was left out only because it is prose that the tool's own retrieval lacks. */
  hasUntracedWriter = false;
  readonly #answering: Answering;
  readonly #trace: Trace;
  readonly #writings: Writing[];
  /** The steps and the calls that stand directly in each step, or under `undefined` in none. */
  readonly #members: Map<Span | undefined, Span[]>;

  constructor(trace: Trace, answering: Answering) {
    this.#trace = trace;
    this.#answering = answering;
    const calls = answering.steps.filter(({ kind }) => kind === 'llm');
    this.#writings = calls.map(writingOf);
    const steps = new Set(this.#findSteps(calls));
    const members = answering.steps.filter((span) => span.kind === 'llm' || steps.has(span));
    this.#members = grouped(members, (span) => trace.ancestorsOf(span).findLast((outer) => steps.has(outer)));
  }

  /** The evidence of the whole trace. */
  read(): Returned {
    const { call, wrappers } = this.#answering;
    return this.#within(undefined, [...(call ? [call] : []), ...wrappers]);
  }

  /** Whether a text, found in a prompt or beside the answer, holds what a model wrote on the way to the answer. */
  holdsModelWords = (text: LoggedPassage): boolean =>
    this.modelWords.some((words) => quotes(text, words)) || this.#isModels(text);

  #findSteps(calls: readonly Span[]): Span[] {
    const { steps, call, wrappers, answer } = this.#answering;
    const aroundAnswer = new Set([...wrappers, ...(call ? this.#trace.ancestorsOf(call) : [])]);
    const aroundCalls = new Set(calls.flatMap((each) => this.#trace.ancestorsOf(each)));
    const seen = resultsInMessages([...(call ? [call] : []), ...wrappers]);
    const typed = steps.filter(isTyped);
    const hasRecord = typed.some(({ kind }) => kind === 'retriever') || seen?.every((each) => !this.#isModels(each));
    const known = { text: JSON.stringify([seen, typed.map(({ output }) => output)]) };
    const sent = { text: call && JSON.stringify(call.input) };
    // A name is only a hint: "build_search_query" and "cache_lookup" retrieve nothing. What the model was sent settles it.
    const isNamed = (span: Span) => {
      if (span.kind !== 'other' || aroundCalls.has(span) || !RETRIEVAL_NAME.test(span.name ?? '')) return false;
      const documents = documentsIn(span.output);
      const isSentOnward = (each: LoggedPassage) =>
        isSentence(each.text ?? '') && quotes(sent, each) && !quotes(known, each);
      if (documents === undefined) return false;
      if (documents.some(isSentOnward)) return !hasRecord || !typed.some((step) => this.#areNested(step, span));
      if (hasRecord) return false;
      const isText = typeof decoded(span.output) === 'string';
      return (
        !isText || documents.every(({ text }) => text === undefined || (sent.text === undefined && text !== answer))
      );
    };
    return steps
      .filter((span) => !aroundAnswer.has(span) && (isTyped(span) || isNamed(span)))
      .filter((step) => (!step.hasFailed || step.output !== undefined) && !onlyEchoes(step));
  }

  #areNested(one: Span, other: Span): boolean {
    return this.#trace.ancestorsOf(one).includes(other) || this.#trace.ancestorsOf(other).includes(one);
  }

  /** What the steps directly in `owner` returned, with what the messages of its calls show beyond that. */
  #within(owner: Span | undefined, readers: readonly Span[] = []): Returned {
    const members = this.#members.get(owner) ?? [];
    const steps = afterReranking(members.filter(({ kind }) => kind !== 'llm'));
    const seen = resultsInMessages([...readers, ...members.filter(({ kind }) => kind === 'llm').reverse()]);
    const tools = steps.filter(({ kind }) => kind === 'tool');
    const pairs = pairWithMessages(tools, seen ?? []);
    const found = steps.map((step) =>
      step.kind === 'tool' ? this.#ofTool(step, pairs.get(step)) : this.#ofSearch(step),
    );
    const returned = found.flatMap(({ evidence = [], gap }) => (gap ? [] : evidence));

    const paired = new Set(pairs.values());
    const further = (seen ?? []).filter((each) => !paired.has(each) && this.#addsTo(returned, each));
    // The messages are what the model was sent, so they make up for steps that were not recorded in full.
    const isMadeUp = further.length > 0 || (paired.size > 0 && owner === undefined && this.#isAllSeen(steps, found));
    const isBare = tools.length > 0 && returned.length === 0 && seen === undefined && this.modelWords.length === 0;
    const gap = isMadeUp ? undefined : found.find((each) => each.gap)?.gap;
    const evidence = [...returned, ...further];
    const hasLooked = evidence.length > 0 || seen?.length === 0 || found.some((each) => each.evidence !== undefined);
    return {
      evidence: hasLooked ? evidence : undefined,
      gap: gap ?? (isBare && !hasLooked ? 'evidenceNotCaptured' : undefined),
    };
  }

  /** Whether every step with a gap is a search that ran during a tool whose result the messages have. */
  #isAllSeen(steps: readonly Span[], found: readonly Returned[]): boolean {
    const whole = steps.filter(({ kind }, at) => kind === 'tool' && !found[at]?.gap);
    return steps.every((step, at) => !found[at]?.gap || whole.some((tool) => startsDuring(step, tool)));
  }

  #addsTo(returned: readonly LoggedPassage[], result: LoggedPassage): boolean {
    if (returned.some((each) => quotes(each, result))) return false;
    if (this.#isModels(result)) {
      this.modelWords.push(result);
      return false;
    }
    if (!returned.some((each) => quotes(result, each))) return true;
    return result.metadata?.tool !== undefined && additionTo(returned, result) !== 'nothing';
  }

  /** Whether a model wrote this during the step. Without a step, any call but the answering one may have. */
  #isModels(result: LoggedPassage, step?: Span): boolean {
    const mayHaveWritten = (call: Span) =>
      step === undefined
        ? call !== this.#answering.call && call.input !== undefined
        : this.#trace.ancestorsOf(call).includes(step) || startsDuring(call, step);
    return this.#writings.some((writing) => isWrittenBy(result, writing) && mayHaveWritten(writing.call));
  }

  #ofSearch(step: Span): Returned {
    const own = documentsIn(step.output);
    const isCutShort = step.isPartial || isCut(decoded(step.output));
    const modelWords = own?.filter((each) => this.#isModels(each, step)) ?? [];
    this.modelWords.push(...modelWords);
    if (isWhole(own) && !isCutShort && modelWords.length === 0) return { evidence: own };
    const inner = this.#within(step);
    if (inner.evidence?.length || (modelWords.length > 0 && inner.gap === undefined)) return inner;
    return { evidence: undefined, gap: isCutShort ? 'cut' : 'evidenceNotCaptured' };
  }

  #ofTool(tool: Span, seen: LoggedPassage | undefined): Returned {
    const results = resultsAsSeen(tool, seen);
    const inner = this.#within(tool);
    const calls = (this.#members.get(tool) ?? []).filter(({ kind }) => kind === 'llm');
    const hasUnreadCall = calls.some(({ output }) => output === undefined);
    const isModels = (each: LoggedPassage) => this.#isModels(each, tool) || (hasUnreadCall && holdsProse(each));
    if (results.some(isModels)) {
      this.modelWords.push(...results);
      const context = inner.evidence === undefined ? calls.flatMap(markedContext) : [];
      return context.length > 0 ? { evidence: context } : inner;
    }
    if (inner.evidence?.length && inner.gap === undefined) return this.#withAdditions(inner.evidence, results, calls);
    if (inner.evidence?.length === 0 && inner.gap === undefined && results.some(holdsProse)) return inner;
    if (seen !== undefined || (results.length > 0 && results.every(isRecorded))) return { evidence: results };
    const wasAsked = this.#writings.some(({ call }) => toolsCalledIn(call.output).some((name) => isSpanOf(tool, name)));
    // A tool that no model called, and that recorded nothing, may only have saved or sent something.
    return {
      evidence: undefined,
      gap: inner.gap ?? (wasAsked || results.length > 0 ? 'evidenceNotCaptured' : undefined),
    };
  }

  /**
   * A tool that retrieves gives way to its documents, which have their ids. Data that it adds is kept. Sentences that it
   * adds are not: a model wrote them, though its call may have no span.
   */
  #withAdditions(documents: LoggedPassage[], results: readonly LoggedPassage[], calls: readonly Span[]): Returned {
    const added = grouped(results.filter(isRecorded), (result) => additionTo(documents, result));
    const prose = added.get('prose') ?? [];
    this.modelWords.push(...prose);
    this.hasUntracedWriter ||= prose.length > 0 && calls.length === 0;
    return { evidence: [...documents, ...(added.get('data') ?? [])] };
  }
}

const startsDuring = ({ start }: Span, outer: Span): boolean =>
  start !== undefined && start > (outer.start ?? Infinity) && start < (outer.end ?? -Infinity);
