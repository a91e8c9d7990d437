import type { Case, Passage } from '../../model/case.js';
import { evidenceOf } from '../../model/evidence.js';
import type { RetrievedPassage } from '../../model/result.js';
import type { FunctionRequest } from '../../settings/sources.js';
import type { Log } from '../../text/log.js';
import type { Environment, Redact } from '../../text/secrets.js';
import { excerpt, listSome } from '../../text/wording.js';
import { varsOf } from '../template.js';

export interface PipelineRequest extends FunctionRequest {
  /** The case's own, which a URL is sent only where its body holds `{{context}}`. */
  passages?: readonly Passage[];
}

/** All of a case that a pipeline may see. The rest, such as the reference and the acceptances, is for judging. */
export function requestFor(goldenCase: Case, k: number, defaults?: Readonly<Record<string, unknown>>): PipelineRequest {
  const { id, query, passages, history = [] } = goldenCase;
  const turns = history.filter(({ content }) => content.trim() !== '').map(({ role, content }) => ({ role, content }));
  const vars = varsOf(goldenCase, defaults);
  const evidence = evidenceOf({ passages, history });
  return {
    id,
    query,
    k,
    ...(turns.length > 0 && { history: turns }),
    ...(Object.keys(vars).length > 0 && { vars }),
    passages: passages || evidence.length > 0 ? evidence : undefined,
  };
}

export type PipelineReply =
  { ok: true; answer: string; passages?: RetrievedPassage[]; ms: number } | { ok: false; error: string };

/** A retriever must return passages, and its answer is ''. An answerer must return an answer that is not empty. */
export type PipelineRole = 'answer' | 'retrieve';

export interface PipelineOptions {
  role: PipelineRole;
  /** For messages. */
  name: string;
  /** The endpoint's own `timeout` overrides this. */
  timeoutSeconds: number;
  /** How many requests a URL or a function gets at once. */
  concurrency: number;
  env: Environment;
  /** For errors and logs. */
  redact: Redact;
  /** For answers and passages, where a wrong guess at a secret would change the verdict. */
  redactContent: Redact;
  signal: AbortSignal;
  log: Log;
  /** Called exactly once for each request, as soon as it is answered or has failed. */
  onReply: (id: string, reply: PipelineReply) => void;
}

export interface PipelineResult {
  warnings: string[];
  /** By id, the error of each case whose reply the pipeline contradicted after it was handed over. */
  withdrawn?: Map<string, string>;
}

/** A reply as it arrives, when its meaning may still depend on the other replies. */
export interface UnsettledReply {
  reply: PipelineReply;
  /** The reply to use if passages turn up for another case, which shows that this one retrieved nothing. */
  ifPassagesAreSeen?: PipelineReply;
}

export type Deliver = (id: string, unsettled: UnsettledReply) => void;

/** Bounds the memory that a runaway pipeline can take. No model could read a reply of this size. */
export const OUTPUT_LIMIT = { size: 32 * 1024 * 1024, name: '32 MB' };

/** Beyond this the system is down, and a large golden set would spend hours on timeouts to learn no more. */
export const MOST_UNANSWERED_IN_A_ROW = 20;

/** How messages begin when they speak of this pipeline. */
export function subjectOf({ role, name }: PipelineOptions): string {
  if (role === 'answer') return `The pipeline "${name}"`;
  return name === 'retriever' ? 'The retriever' : `The retriever "${name}"`;
}

export const failure = (error: string): PipelineReply => ({ ok: false, error });

export const cancelledMessage = (options: PipelineOptions): string =>
  `${subjectOf(options)} had not replied when the run was stopped.`;

/** A timer set beyond 2^31 ms would fire at once. */
export const timeoutMs = ({ timeoutSeconds }: PipelineOptions): number => Math.min(timeoutSeconds * 1000, 2 ** 31 - 1);

/** Pure ASCII, so that it survives a reader that assumes a legacy encoding or takes U+2028 for a line break. */
export function encodeJson(value: unknown): string {
  return JSON.stringify(value).replace(
    /[\u007f-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

export const encodeRequest = ({ id, query, k, history, vars }: PipelineRequest): string =>
  encodeJson({ id, query, k, history, vars });

/** What is wrong with a reply, worded to follow the pipeline's name. */
export class BadReply extends Error {}

/** A fault that lies in the endpoint's settings, and so would be that of every case. */
export class Misfit extends BadReply {}

export function fieldNames(names: readonly string[], redact: Redact, most = 5): string {
  const shown = names.map((name, index) => (index < most ? excerpt(redact(name), 60) : ''));
  return listSome(shown, most) || 'no fields';
}
