import type { PipelineOptions, PipelineReply } from '../answers/pipeline/protocol.js';
import { isPrompt, type Variant } from '../answers/variant.js';
import type { Case } from '../model/case.js';

import type { Settings } from '../settings/resolve.js';
import type { Endpoint } from '../settings/sources.js';
import type { RunContext } from './context.js';

/** What the user's own system returned. */
export interface PipelineReplies {
  answer(variant: string, repeat: number, id: string): PipelineReply | undefined;
  retrieved(id: string): PipelineReply | undefined;
  notes: string[];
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
  const requests = cases.map(({ id, query }) => ({ id, query, k: settings.k }));
  const notes = new Set<string>();

  const call = async (endpoint: Endpoint, name: string, role: 'answer' | 'retrieve') => {
    if (requests.length === 0) return new Map<string, PipelineReply>();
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
