import { type PipelineOptions, type PipelineReply, requestFor, subjectOf } from '../answers/pipeline/protocol.js';
import { isPrompt, type Variant } from '../answers/variant.js';
import type { Case } from '../model/case.js';
import type { Settings } from '../settings/resolve.js';
import type { Endpoint } from '../settings/sources.js';
import { count } from '../text/wording.js';
import type { RunContext } from './context.js';
import { placeOfExpected } from './retrieval.js';

/** What the user's own system returned. */
export interface PipelineReplies {
  answer(variant: string, repeat: number, id: string): PipelineReply | undefined;
  retrieved(id: string): PipelineReply | undefined;
  notes: string[];
}

function isRecallUnknown(goldenCase: Case, reply: PipelineReply | undefined, k: number): boolean {
  if (!reply?.ok || !reply.passages || goldenCase.expected_passages.length === 0) return false;
  return placeOfExpected(goldenCase, reply.passages, k) === undefined;
}

/**
 * Runs the retriever once, so that all prompt variants see the same passages, and each pipeline once a repeat. They
 * take turns, because two copies of one system may want the same port or files, and would skew each other's latency.
 */
export async function runPipelines(
  { cases, variants }: { cases: readonly Case[]; variants: readonly Variant[] },
  settings: Settings,
  { env, log, signal, onProgress }: RunContext,
  redactors: Pick<PipelineOptions, 'redact' | 'redactContent'>,
): Promise<PipelineReplies> {
  const notes = new Set<string>();

  const call = async (endpoint: Endpoint, name: string, role: 'answer' | 'retrieve') => {
    if (cases.length === 0) return new Map<string, PipelineReply>();
    const requests = cases.map((each) => requestFor(each, settings.k, settings.vars));
    let done = 0;
    const onReply = () => onProgress?.(`Asking ${name}`, ++done, requests.length);
    const options = {
      role,
      name,
      timeoutSeconds: settings.timeout,
      concurrency: settings.concurrency,
      env,
      ...redactors,
      signal,
      log,
      onReply,
    };
    const { callPipeline } = await import('../answers/pipeline/call.js');
    const { replies, warnings } = await callPipeline(endpoint, requests, options);
    for (const warning of warnings) notes.add(warning);
    const unknown = cases.filter((each) => isRecallUnknown(each, replies.get(each.id), settings.k));
    if (unknown.length > 0) {
      notes.add(
        `${subjectOf(options)} returned passages with no ids, or numbered by place, so its recall is unknown for ` +
          `${count(unknown.length, 'case')}, and counts as a miss where the base's is known. ` +
          `${'url' in endpoint ? 'Say where the ids are with "passage_ids" in "reply", or return' : 'Return'} each passage as ` +
          '{"id", "text"} with the id that expected_passages uses, or give those cases the text of their expected passages.',
      );
    }
    return replies;
  };

  const retrieved =
    settings.retriever && variants.some(isPrompt) ? await call(settings.retriever, 'retriever', 'retrieve') : undefined;
  const answers = new Map<string, Map<string, PipelineReply>[]>();
  for (const variant of variants.filter((each) => each.kind === 'pipeline')) {
    const rounds = [];
    for (let repeat = 0; repeat < settings.repeats; repeat++)
      rounds.push(await call(variant.endpoint, variant.name, 'answer'));
    answers.set(variant.name, rounds);
  }
  return {
    answer: (variant, repeat, id) => answers.get(variant)?.[repeat]?.get(id),
    retrieved: (id) => retrieved?.get(id),
    notes: [...notes],
  };
}
