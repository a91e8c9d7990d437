import {
  type PipelineOptions,
  type PipelineReply,
  type PipelineRole,
  requestFor,
  subjectOf,
} from '../answers/pipeline/protocol.js';
import type { Case } from '../model/case.js';
import type { Endpoint } from '../settings/sources.js';
import { count } from '../text/wording.js';
import type { Pipelines, SystemReply } from './answer.js';
import type { RunContext } from './context.js';
import type { Job } from './job.js';
import { placeOfExpected } from './retrieval.js';

function isRecallUnknown(goldenCase: Case, reply: PipelineReply, k: number): boolean {
  if (!reply.ok || !reply.passages || goldenCase.expected_passages.length === 0) return false;
  return placeOfExpected(goldenCase, reply.passages, k) === undefined;
}

const unknownRecall = (options: PipelineOptions, endpoint: Endpoint, cases: number): string =>
  `${subjectOf(options)} returned passages with no ids, or numbered by place, so its recall is unknown for ` +
  `${count(cases, 'case')}, and counts as a miss where the base's is known. ` +
  `${'url' in endpoint ? 'Say where the ids are with "passage_ids" in "reply", or return' : 'Return'} each passage as ` +
  '{"id", "text"} with the id that expected_passages uses, or give those cases the text of their expected passages.';

/**
 * Calls the user's own systems. They take turns, because two copies of one system may want the same port or files, and
 * would skew each other's latency.
 */
export class UserPipelines implements Pipelines {
  readonly #job: Job;
  readonly #context: Pick<RunContext, 'env' | 'log' | 'signal'>;
  readonly #warnings = new Set<string>();
  #lastCall: Promise<unknown> = Promise.resolve();

  constructor(job: Job, context: Pick<RunContext, 'env' | 'log' | 'signal'>) {
    this.#job = job;
    this.#context = context;
  }

  answer(name: string, endpoint: Endpoint, cases: readonly Case[]): Promise<SystemReply>[] {
    return this.#queue('answer', name, endpoint, cases);
  }

  retrieve(cases: readonly Case[]): Promise<SystemReply>[] | undefined {
    const { retriever } = this.#job;
    return retriever && this.#queue('retrieve', 'retriever', retriever, cases);
  }

  /** Waits until every system has ended, and gives what there is to say about them. */
  async warnings(): Promise<string[]> {
    await this.#lastCall;
    return [...this.#warnings];
  }

  #queue(role: PipelineRole, name: string, endpoint: Endpoint, cases: readonly Case[]): Promise<SystemReply>[] {
    if (cases.length === 0) return [];
    const { k, vars, redact, redactContent, claude } = this.#job;
    const waiting = new Map<string, (reply: PipelineReply) => void>();
    const replies = cases.map(({ id }) => new Promise<PipelineReply>((resolve) => waiting.set(id, resolve)));
    const options: PipelineOptions = {
      ...this.#context,
      role,
      name,
      timeoutSeconds: claude.timeout,
      concurrency: claude.concurrency,
      redact,
      redactContent,
      onReply: (id, reply) => waiting.get(id)?.(reply),
    };

    const ended = this.#lastCall.then(async () => {
      const { callPipeline } = await import('../answers/pipeline/call.js');
      const requests = cases.map((each) => requestFor(each, k, vars));
      const { warnings, withdrawn } = await callPipeline(endpoint, requests, options);
      for (const warning of warnings) this.#warnings.add(warning);
      const unknown = (await Promise.all(replies)).filter((reply, at) => isRecallUnknown(cases[at] as Case, reply, k));
      if (unknown.length > 0) this.#warnings.add(unknownRecall(options, endpoint, unknown.length));
      return withdrawn;
    });
    this.#lastCall = ended;
    return replies.map(async (reply, at) => ({
      ...(await reply),
      withdrawal: ended.then((withdrawn) => withdrawn?.get((cases[at] as Case).id)),
    }));
  }
}
