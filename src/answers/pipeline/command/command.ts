import { existsSync } from 'node:fs';
import { pipelineEnvironment } from '../../../io/environment.js';
import { indexById } from '../../../model/grouped.js';
import type { CommandEndpoint } from '../../../settings/sources.js';
import { messageOf } from '../../../text/input-error.js';
import {
  cancelledMessage,
  type Deliver,
  encodeRequest,
  failure,
  OUTPUT_LIMIT,
  type PipelineOptions,
  type PipelineRequest,
  type PipelineResult,
  subjectOf,
} from '../protocol.js';
import { OutputTail, ReplyLines } from './output.js';
import { withTree } from './process-tree.js';
import { type Ending, supervise } from './supervise.js';

/** Enough for a traceback. The debug log has more. */
const STDERR_SHOWN = 4000;

function whyNotStarted(error: unknown, { command, cwd }: CommandEndpoint): string {
  if (!existsSync(cwd)) return `its folder ${cwd} does not exist.`;
  const code = error instanceof Error && 'code' in error ? error.code : undefined;
  if (typeof command !== 'string' && code === 'ENOENT') {
    return `"${command[0]}" was not found. Install it in an earlier step, or correct the command.`;
  }
  if (typeof command !== 'string' && code === 'EACCES') return `"${command[0]}" is not executable.`;
  return messageOf(error);
}

const howItExited = ({ code, signal }: Extract<Ending, { kind: 'exited' }>): string =>
  signal ? `was killed by ${signal}` : `exited with code ${code}`;

/** The one error of every case that the command left unanswered. */
function unansweredMessage(ending: Ending, endpoint: CommandEndpoint, options: PipelineOptions): string {
  const subject = subjectOf(options);
  switch (ending.kind) {
    case 'not-started':
      return `${subject} could not start: ${whyNotStarted(ending.error, endpoint)}`;
    case 'exited':
      return `${subject} ${howItExited(ending)} without replying to this case.`;
    case 'flooded':
      return `${subject} wrote more than ${OUTPUT_LIMIT.name} with no new reply, and was stopped.`;
    case 'cancelled':
      return cancelledMessage(options);
    default:
      return (
        `${subject} timed out: it gave no new reply for ${options.timeoutSeconds} s, and was stopped. ` +
        'Flush standard output after each reply, or raise "timeout".'
      );
  }
}

/** What is worth saying about a command that replied to everything. */
function endingWarning(ending: Ending, options: PipelineOptions): string | undefined {
  const subject = subjectOf(options);
  if (ending.kind === 'cancelled' || ending.kind === 'not-started') return undefined;
  if (ending.kind !== 'exited') return `${subject} replied to every case but did not exit, and was stopped.`;
  return ending.code === 0 ? undefined : `${subject} ${howItExited(ending)} after replying to every case.`;
}

/**
 * Writes what the command printed to the log, and returns the sentence that points there. None of it goes into an
 * error: a crash can print the whole environment, and errors end up in comments and reports.
 */
function logOutput(tails: Record<'output' | 'error', OutputTail>, isTroubled: boolean, options: PipelineOptions) {
  // Logged whole and at the end, since a secret may span lines or chunks.
  const entry = (stream: string, text: string) =>
    options.redact(`${subjectOf(options)} wrote to standard ${stream}:\n${text}`);
  for (const [stream, tail] of Object.entries(tails)) {
    const text = tail.last();
    if (text !== '') options.log.debug(entry(stream, text));
  }
  const lastWords = isTroubled ? tails.error.last(STDERR_SHOWN) : '';
  if (lastWords === '') return '';
  options.log.info(entry('error', lastWords));
  return ' The end of its standard error is in the log.';
}

/** Lazily, since a set with long histories can be more text than one string holds. */
function* inputLines(requests: readonly PipelineRequest[]): Generator<string> {
  for (const request of requests) yield `${encodeRequest(request)}\n`;
}

/** Starts the command once, and sends it every request as JSON Lines. */
export async function callCommand(
  endpoint: CommandEndpoint,
  requests: readonly PipelineRequest[],
  options: PipelineOptions,
  deliver: Deliver,
): Promise<PipelineResult> {
  const lines = new ReplyLines(indexById(requests), options, deliver);
  const stderr = new OutputTail(options.redact);
  const ending = await withTree(endpoint, pipelineEnvironment(options.env), (child) =>
    supervise(child, inputLines(requests), lines, stderr, options),
  );
  const endedWell = ending.kind === 'exited' && ending.code === 0;
  lines.end();

  const isTroubled = ending.kind !== 'cancelled' && !(endedWell && lines.isComplete);
  const pointer = logOutput({ output: lines.otherOutput, error: stderr }, isTroubled, options);
  // After a crash or a hang, lines that were not replies were more likely logs, and to blame them would mislead.
  const hint = endedWell ? ` ${lines.hint()}` : '';
  const unanswered = options.redact(unansweredMessage(ending, endpoint, options) + hint + pointer);

  for (const { id } of requests) {
    if (!lines.replies.has(id)) deliver(id, { reply: failure((endedWell && lines.nearMiss(id)) || unanswered) });
  }
  const warning = lines.isComplete ? endingWarning(ending, options) : undefined;
  return { withdrawn: lines.withdrawn, warnings: [...(warning ? [warning + pointer] : []), ...lines.warnings()] };
}
