import type { Endpoint } from '../../settings/sources.js';
import { messageOf } from '../../text/input-error.js';
import { callCommand } from './command/command.js';
import { callFunction } from './function.js';
import { endpointProblems } from './headers.js';
import { asUnnamed, numbersByPlace } from './place-ids.js';
import {
  cancelledMessage,
  failure,
  type PipelineOptions,
  type PipelineRequest,
  type PipelineResult,
  subjectOf,
} from './protocol.js';
import { callUrl } from './url/url.js';

function failAll(requests: readonly PipelineRequest[], error: string, options: PipelineOptions): PipelineResult {
  const reply = failure(options.redact(error));
  for (const _ of requests) options.onReply?.();
  return { replies: new Map(requests.map(({ id }) => [id, reply])), warnings: [] };
}

function send(endpoint: Endpoint, requests: readonly PipelineRequest[], options: PipelineOptions) {
  if ('function' in endpoint) return callFunction(endpoint, requests, options);
  return 'command' in endpoint ? callCommand(endpoint, requests, options) : callUrl(endpoint, requests, options);
}

/** Asks the user's own system about every request. Never rejects: whatever goes wrong is some case's error. */
export async function callPipeline(
  endpoint: Endpoint,
  requests: readonly PipelineRequest[],
  options: PipelineOptions,
): Promise<PipelineResult> {
  if (requests.length === 0 || options.signal.aborted) return failAll(requests, cancelledMessage(options), options);
  const cannotStart = (why: string) => failAll(requests, `${subjectOf(options)} could not start: ${why}`, options);
  const problems = endpointProblems(endpoint, options.env);
  if (problems.length > 0) return cannotStart(problems.join(' Also, '));

  const own = { ...options, timeoutSeconds: endpoint.timeout ?? options.timeoutSeconds };
  try {
    const result = await send(endpoint, requests, own);
    const replies = [...result.replies.values()].filter((reply) => reply.ok);
    if (numbersByPlace(replies.map(({ passages }) => passages))) {
      for (const reply of replies) reply.passages &&= asUnnamed(reply.passages);
    }
    return result;
  } catch (error) {
    return cannotStart(messageOf(error));
  }
}
