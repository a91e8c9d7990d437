// What the model had been shown when it answered: by the steps, else by what the app returned, else by the prompt.
import { documentsBeside, type LoggedPassage, quotes } from '../../input/documents.js';
import { decoded } from '../../input/literal.js';
import { asFields, firstOf } from '../../input/plain.js';
import type { Answering } from '../answer.js';
import { exchangeIn } from '../content.js';
import type { Span } from '../span.js';
import type { Trace } from '../trace.js';
import { contextInPrompt, promptOf, typedByUser } from './prompt.js';
import { hasPreview, withoutUnsent } from './sent.js';
import { type Returned, StepEvidence } from './steps.js';

export interface FoundEvidence {
  /** Undefined when nothing was retrieved, not even an empty list. */
  evidence: LoggedPassage[] | undefined;
  /** Why the evidence cannot be trusted to be what the model saw. */
  gap?: Returned['gap'] | 'retrievalFailed' | 'onlyModelWords' | 'unknownContext';
  remark?: 'fromPrompt' | 'untracedWriter' | undefined;
  /** The tools whose results a model wrote. Their results in earlier turns are no evidence either. */
  writingTools?: ReadonlySet<string | undefined>;
}

/** Documents that the app returned beside its answer, or passed to a step, under a name that says so. */
function evidenceBeside(spans: readonly Span[]): LoggedPassage[] | undefined {
  return firstOf(spans, ({ id, input, output, attributes }) => {
    const holders = [output, input, asFields(decoded(input)).kwargs, id === undefined ? attributes : undefined];
    const documents = firstOf(holders, (holder) => documentsBeside(asFields(decoded(holder))));
    return documents?.every(({ text }) => text !== undefined) ? documents : undefined;
  });
}

/** The steps' evidence, less what no model was sent. Beside tools, an app may also paste documents into the prompt. */
function completed(evidence: LoggedPassage[], answering: Answering): FoundEvidence {
  const calls = answering.steps.filter(({ kind }) => kind === 'llm');
  const hasDocuments = evidence.length === 0 || evidence.some(({ metadata }) => metadata?.tool === undefined);
  if (hasDocuments && answering.steps.some(({ kind }) => kind === 'retriever')) {
    return { evidence: withoutUnsent(evidence, calls) };
  }
  // Only the first call's prompt is sure to hold no other call's words.
  const { apps, likely } = contextInPrompt(calls[0], typedByUser(answering));
  const isFurther = (context: LoggedPassage) => !evidence.some((each) => quotes(context, each));
  if (likely.some(isFurther)) return { evidence, gap: 'unknownContext' };
  const further = apps.filter(isFurther);
  return { evidence: [...evidence, ...further], remark: further.length > 0 ? 'fromPrompt' : undefined };
}

function withoutSteps(answering: Answering, gap: Returned['gap'], recorded: StepEvidence): FoundEvidence {
  const { call, wrappers, steps } = answering;
  const isOwn = (found: readonly LoggedPassage[]) => !found.some(recorded.holdsModelWords);
  const beside = evidenceBeside([...wrappers, ...steps.toReversed()]);
  if (beside !== undefined && (beside.length > 0 || gap === undefined) && isOwn(beside)) return { evidence: beside };
  const { apps, likely } = contextInPrompt(call ?? wrappers.at(-1), typedByUser(answering));
  if (apps.length > 0 && likely.length > 0) return { evidence: undefined, gap: 'unknownContext' };
  const context = [...apps, ...likely];
  if (context.length > 0 && isOwn(context)) return { evidence: context, remark: 'fromPrompt' };
  if (gap !== undefined) return { evidence: undefined, gap };
  if (recorded.modelWords.length > 0 || !isOwn([...(beside ?? []), ...context]))
    return { evidence: undefined, gap: 'onlyModelWords' };
  if (steps.some(({ kind, hasFailed }) => kind === 'retriever' && hasFailed)) {
    return { evidence: undefined, gap: 'retrievalFailed' };
  }
  return { evidence: undefined, gap: call && exchangeIn(call)?.lacksResult ? 'evidenceNotCaptured' : undefined };
}

export function findEvidence(trace: Trace, answering: Answering): FoundEvidence {
  const { call, wrappers, steps } = answering;
  const recorded = new StepEvidence(trace, answering);
  const { evidence, gap: stepsGap } = recorded.read();
  const exchange = firstOf([...(call ? [call] : []), ...wrappers], exchangeIn);
  const hasDocuments = steps.some(({ kind }) => kind === 'retriever') && evidence?.length;
  // A provider's own search gives documents in place of a result.
  const hasOnlyResults = evidence?.length && evidence.every(({ metadata }) => metadata?.tool !== undefined);
  const lacksResult = exchange?.lacksResult && hasOnlyResults && !steps.some(({ kind }) => kind === 'tool');
  if ((exchange?.hasUnreadEvidence || lacksResult) && !hasDocuments) {
    return { evidence: undefined, gap: 'evidenceNotCaptured' };
  }
  const { system, user } = promptOf(call);
  const gap = hasPreview(evidence ?? [], [...system, user].join('\n')) ? 'evidenceNotCaptured' : stepsGap;
  const found =
    evidence !== undefined && gap === undefined
      ? completed(evidence, answering)
      : withoutSteps(answering, gap, recorded);
  return {
    ...found,
    remark: found.remark ?? (recorded.hasUntracedWriter ? 'untracedWriter' : undefined),
    writingTools: new Set(recorded.modelWords.flatMap(({ metadata }) => metadata?.tool ?? [])),
  };
}
