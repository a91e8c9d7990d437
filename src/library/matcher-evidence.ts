// What a test hands to the matcher as evidence, read as an endpoint's reply would be.
import { evidenceIn } from '../answers/pipeline/passages.js';
import { BadReply } from '../answers/pipeline/protocol.js';
import { type Fields, isFields } from '../input/plain.js';
import { InputError } from '../text/input-error.js';
import type { ScorePassage } from './faithfulness-input.js';

/** Text, documents as any framework has them, records or tool results; or a reply that holds them. */
export type MatcherEvidence = string | object | readonly (string | object)[];

/** A call with its result, as the AI SDK lists them in `toolResults`. Only the result is evidence. */
const isToolCall = (item: unknown): item is Fields =>
  isFields(item) && 'toolName' in item && ('output' in item || 'result' in item);

const resultOf = (item: unknown): unknown => (isToolCall(item) ? (item.output ?? item.result) : item);

function asReply(evidence: unknown): { passages: unknown[]; toolResults: unknown[] } {
  if (isFields(evidence) && ['passages', 'tool_results', 'toolResults'].some((key) => key in evidence)) {
    const { passages, tool_results, toolResults = tool_results } = evidence;
    return { passages: [passages ?? []].flat(), toolResults: [toolResults ?? []].flat() };
  }
  const items = [evidence].flat();
  return { passages: items.filter((item) => !isToolCall(item)), toolResults: items.filter(isToolCall) };
}

/** Throws an `InputError` that begins with `where` for what is no evidence, such as file names alone. */
export function readEvidence(
  evidence: unknown,
  moreToolResults: readonly unknown[],
  answer: string,
  where: string,
): ScorePassage[] {
  if (
    !['string', 'object'].includes(typeof evidence) ||
    evidence === null ||
    typeof Object(evidence).then === 'function'
  ) {
    throw new InputError(
      `${where}: "passages" must be a string, an object or a list. Await them if they are a promise.`,
    );
  }
  const { passages, toolResults } = asReply(evidence);
  const reply = { passages, tool_results: [...toolResults, ...moreToolResults].map(resultOf) };
  try {
    return evidenceIn(reply, { answer, path: 'passages', redact: String }) ?? [];
  } catch (error) {
    if (!(error instanceof BadReply)) throw error;
    throw new InputError(`${where}: the system under test ${error.message}`);
  }
}
