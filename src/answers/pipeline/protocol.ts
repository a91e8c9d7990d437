import type { Passage } from '../../model/case.js';
import type { Log } from '../../text/log.js';
import type { Environment, Redact } from '../../text/secrets.js';

export interface PipelineRequest {
  id: string;
  query: string;
  k: number;
}

export type PipelineReply =
  { ok: true; answer: string; passages?: Passage[]; ms: number } | { ok: false; error: string };

/** A retriever must return passages, and its answer is ''. An answerer must return an answer that is not empty. */
export type Role = 'answer' | 'retrieve';

export interface PipelineOptions {
  role: Role;
  /** For messages. */
  name: string;
  /** The endpoint's own `timeout` overrides this. */
  timeoutSeconds: number;
  /** How many requests a URL gets at once. */
  concurrency: number;
  env: Environment;
  /** For errors and logs. */
  redact: Redact;
  /** For answers and passages, where a wrong guess at a secret would change the verdict. */
  redactContent: Redact;
  signal: AbortSignal;
  log: Log;
  /** Called once for each request, when it is answered or has failed. */
  onReply?: () => void;
}

export interface PipelineResult {
  /** One for every request, in the requests' order. */
  replies: Map<string, PipelineReply>;
  warnings: string[];
}

/** Bounds the memory that a runaway pipeline can take. No model could read a reply of this size. */
export const OUTPUT_LIMIT = { size: 32 * 1024 * 1024, name: '32 MB' };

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
export function encodeRequest({ id, query, k }: PipelineRequest): string {
  return JSON.stringify({ id, query, k }).replace(
    /[\u007f-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}
