import { readPath } from '../../../../input/path.js';
import { isMapping, type Mapping, type Value } from '../../../../input/value.js';
import { BadReply } from '../../protocol.js';
import { CUT_SHORT, checkReason } from '../endings.js';
import type { Events } from '../events.js';
import { BREAK, CALL, type Dialect, type DialectReply, finalAnswer, type TextPiece } from './dialect.js';

const DELTAS = 'response.output_text.delta';
/** Calls that the client must run before the model can go on. */
const OPEN_CALL = /^(function_call|custom_tool_call|mcp_approval_request)$/;
const RESULT = /^mcp_call$|_call_output$/;

const typeOf = (item: Mapping): string => String(item.get('type'));
const mappingsIn = (value: Value | undefined): Mapping[] => [value ?? []].flat().filter(isMapping);

const textOfMessage = (message: Mapping): string =>
  mappingsIn(message.get('content'))
    .map((part) => part.get('text') ?? part.get('refusal') ?? '')
    .join('');

/** Text that the model marks as commentary is its account of its work. */
function piecesOf(item: Mapping): TextPiece[] {
  if (typeOf(item).endsWith('_call')) return [CALL];
  return typeOf(item) === 'message' && item.get('phase') !== 'commentary' ? [BREAK, textOfMessage(item)] : [];
}

function evidenceAmong(items: readonly Mapping[]): Pick<DialectReply, 'passages' | 'toolResults'> {
  const searches = items.filter((item) => typeOf(item) === 'file_search_call').map((item) => item.get('results'));
  const results = items.filter((item) => RESULT.test(typeOf(item))).map((item) => item.get('output') ?? null);
  const found = searches.filter(Array.isArray);
  return { ...(found.length > 0 && { passages: found.flat() }), ...(results.length > 0 && { toolResults: results }) };
}

/** The response as it ended. A stream's last event holds it whole, and replaces the deltas. */
function finalResponse(events: Events): Value | undefined {
  if (!events.isStream) return events.texts('object').includes('response') ? events.list[0]?.data : undefined;
  const states = events.list.filter(({ kind = '' }) => /^response\.(created|completed|incomplete|failed)$/.test(kind));
  if (states.length === 0 && !events.has(DELTAS)) return undefined;
  const last = states.at(-1);
  if (last === undefined || last.kind === 'response.created') throw new BadReply(CUT_SHORT);
  const response = readPath(last.data, 'response') ?? null;
  if (last.kind !== 'response.completed') {
    checkReason(readPath(response, 'incomplete_details.reason') ?? readPath(response, 'error.code') ?? last.kind, []);
  }
  return response;
}

/** OpenAI's Responses API. */
export const openAiResponses: Dialect = (events) => {
  const response = finalResponse(events);
  if (response === undefined) return undefined;
  checkReason(readPath(response, 'incomplete_details.reason') ?? readPath(response, 'status'), ['completed']);

  // Some servers leave the output out of their last event.
  const whole = mappingsIn(readPath(response, 'output'));
  const items = whole.length > 0 ? whole : events.values('response.output_item.done.item').filter(isMapping);
  const last = items.at(-1);
  if (last && OPEN_CALL.test(typeOf(last))) checkReason(typeOf(last), []);
  const hidesResults = items.some((item) => typeOf(item) === 'file_search_call' && !item.get('results'));
  return {
    answer: finalAnswer(items.flatMap(piecesOf)) || events.texts(`${DELTAS}.delta`).join(''),
    answerPath: events.isStream ? `${DELTAS}.delta` : 'output.content.text',
    ...evidenceAmong(items),
    omitsEmptyPassages: true,
    toGetPassages: hidesResults ? 'Add include: ["file_search_call.results"] to its request.' : undefined,
  };
};
