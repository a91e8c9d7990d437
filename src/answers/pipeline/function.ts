import { inspect, types } from 'node:util';
import pLimit from 'p-limit';
import { isFields } from '../../input/plain.js';
import { clearTimeout, nextTurn, now, setTimeout } from '../../io/clock.js';
import type { FunctionEndpoint } from '../../settings/sources.js';
import { count, excerpt } from '../../text/wording.js';
import {
  cancelledMessage,
  type Deliver,
  failure,
  MOST_UNANSWERED_IN_A_ROW,
  type PipelineOptions,
  type PipelineReply,
  type PipelineRequest,
  type PipelineResult,
  subjectOf,
  timeoutMs,
} from './protocol.js';
import { type ReplyContext, readReply } from './reply.js';

const WANTED = {
  answer: 'Return the answer as a string, or {answer, passages}.',
  retrieve: 'Return a list of passages, or {passages}.',
};

/** An error's message is not among its own fields, and Jest's sandbox has an `Error` class of its own. */
const messageOrName = ({ message, name }: Error): string => message || name;

function replyOf(returned: unknown, context: ReplyContext, options: PipelineOptions): PipelineReply {
  const { role } = options;
  if (role === 'answer' && typeof returned === 'string') return readReply({ answer: returned }, context, options);
  if (role === 'retrieve' && Array.isArray(returned)) return readReply({ passages: returned }, context, options);
  if (isFields(returned)) {
    return readReply(
      types.isNativeError(returned.error) ? { error: messageOrName(returned.error) } : returned,
      context,
      options,
    );
  }
  const what = returned == null ? 'nothing' : Array.isArray(returned) ? 'a list' : `a ${typeof returned}`;
  return failure(`${subjectOf(options)} returned ${what}. ${WANTED[role]}`);
}

async function call(
  { function: ask }: FunctionEndpoint,
  asked: PipelineRequest,
  signal: AbortSignal,
  options: PipelineOptions,
): Promise<PipelineReply> {
  const { passages, ...request } = asked;
  // Copies, so that a function that trims or sorts what it is given cannot change the evidence.
  const copies = passages?.map((each) => ({ ...each, ...(each.metadata && { metadata: { ...each.metadata } }) }));
  const startedAt = now();
  try {
    const returned = await ask(request, { signal, passages: copies });
    return replyOf(returned, { request: asked, ms: Math.round(now() - startedAt) }, options);
  } catch (error) {
    const shown = (types.isNativeError(error) && error.stack) || inspect(error);
    // What is thrown can quote a connection string or a request's headers, so only the log gets it.
    options.log.info(options.redact(`${subjectOf(options)} threw for ${excerpt(request.id, 80)}: ${shown}`));
    return failure(`${subjectOf(options)} threw an error, which is in the log. To see it, pass {log: console}.`);
  }
}

/** Calls a program's own function for each request. One that ignores its signal is left behind, not waited for. */
export async function callFunction(
  endpoint: FunctionEndpoint,
  requests: readonly PipelineRequest[],
  options: PipelineOptions,
  deliver: Deliver,
): Promise<PipelineResult> {
  const subject = subjectOf(options);
  const cancelled = failure(cancelledMessage(options));
  const timedOut = failure(
    `${subject} timed out: it did not return within ${options.timeoutSeconds} s. Raise "timeout" if it takes longer.`,
  );
  const inFlight = new Set<(reply: PipelineReply) => void>();
  let [timeoutsInARow, unasked] = [0, 0];

  async function ask(request: PipelineRequest): Promise<PipelineReply> {
    // Lets the signal be heard between the calls of a function that never waits.
    await nextTurn();
    if (options.signal.aborted) return cancelled;
    if (unasked > 0 || timeoutsInARow >= MOST_UNANSWERED_IN_A_ROW) {
      unasked++;
      return timedOut;
    }
    const controller = new AbortController();
    const reply = await new Promise<PipelineReply>((resolve) => {
      const end = (outcome: PipelineReply) => {
        clearTimeout(timer);
        inFlight.delete(end);
        resolve(outcome);
      };
      const timer = setTimeout(() => end(timedOut), timeoutMs(options));
      inFlight.add(end);
      call(endpoint, request, controller.signal, options).then(end, () => end(failure(`${subject} threw.`)));
    });
    if (reply === timedOut || reply === cancelled) controller.abort();
    timeoutsInARow = reply === timedOut ? timeoutsInARow + 1 : 0;
    return reply;
  }

  const cancel = () => {
    for (const end of inFlight) end(cancelled);
  };
  options.signal.addEventListener('abort', cancel);
  await pLimit(options.concurrency)
    .map(requests, async (request) => deliver(request.id, { reply: await ask(request) }))
    .finally(() => options.signal.removeEventListener('abort', cancel));
  const gaveUp = `${subject} timed out on ${MOST_UNANSWERED_IN_A_ROW} cases in a row, so it was not asked the remaining ${count(unasked, 'case')}.`;
  return { warnings: unasked > 0 ? [gaveUp] : [] };
}
