import type { Endpoint } from '../../settings/sources.js';
import { messageOf } from '../../text/input-error.js';
import { callCommand } from './command/command.js';
import { callFunction } from './function.js';
import { Handover } from './handover.js';
import { endpointProblems } from './headers.js';
import {
  cancelledMessage,
  type Deliver,
  failure,
  type PipelineOptions,
  type PipelineRequest,
  type PipelineResult,
  subjectOf,
} from './protocol.js';
import { callUrl } from './url/url.js';

async function send(
  endpoint: Endpoint,
  requests: readonly PipelineRequest[],
  options: PipelineOptions,
  deliver: Deliver,
): Promise<PipelineResult> {
  function failTheRest(error: string): PipelineResult {
    const reply = failure(options.redact(error));
    for (const { id } of requests) deliver(id, { reply });
    return { warnings: [] };
  }
  const cannotStart = (why: string) => failTheRest(`${subjectOf(options)} could not start: ${why}`);

  if (requests.length === 0 || options.signal.aborted) return failTheRest(cancelledMessage(options));
  const problems = endpointProblems(endpoint, options.env);
  if (problems.length > 0) return cannotStart(problems.join(' Also, '));
  try {
    if ('function' in endpoint) return await callFunction(endpoint, requests, options, deliver);
    if ('command' in endpoint) return await callCommand(endpoint, requests, options, deliver);
    return await callUrl(endpoint, requests, options, deliver);
  } catch (error) {
    return cannotStart(messageOf(error));
  }
}

/**
 * Asks the user's own system about every request, and gives each reply to `onReply` as it arrives. It never rejects:
 * whatever goes wrong is some case's error. To ask again later in a run, pass the same `endpoint` object.
 */
export async function callPipeline(
  endpoint: Endpoint,
  requests: readonly PipelineRequest[],
  options: PipelineOptions,
): Promise<PipelineResult> {
  const handover = new Handover(endpoint, options.onReply);
  const withTimeout = { ...options, timeoutSeconds: endpoint.timeout ?? options.timeoutSeconds };
  const result = await send(endpoint, requests, withTimeout, (id, unsettled) => handover.add(id, unsettled));
  handover.end();
  return result;
}
