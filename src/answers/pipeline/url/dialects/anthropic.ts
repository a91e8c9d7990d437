import { readPath } from '../../../../input/path.js';
import { isMapping, type Value } from '../../../../input/value.js';
import { BadReply, Misfit } from '../../protocol.js';
import { CUT_SHORT, checkReason } from '../endings.js';
import type { Events } from '../events.js';
import { BREAK, CALL, type Dialect, type DialectReply, finalAnswer, type TextPiece } from './dialect.js';

const GOOD_ENDINGS = ['end_turn', 'stop_sequence'];
const DELTAS = 'content_block_delta.delta.text';
const REASON = 'delta.stop_reason';

/** Citations split a text into blocks in mid-sentence, so only a block of another type ends a paragraph. */
function pieceOf(block: Value = null): TextPiece {
  const type = String(readPath(block, 'type'));
  if (type === 'text') return String(readPath(block, 'text') ?? '');
  return type.endsWith('tool_use') ? CALL : BREAK;
}

function readMessage(events: Events): DialectReply {
  checkReason(events.texts('stop_reason')[0], GOOD_ENDINGS);
  const blocks = events.values('content').flat().filter(isMapping);
  return { answer: finalAnswer(blocks.map(pieceOf)), answerPath: 'content.text' };
}

/** A server that runs tools itself passes on one message after another. */
function readStream(events: Events): DialectReply {
  const reasons = events.texts(REASON);
  const last = events.part(events.list.slice(events.list.findLastIndex(({ kind }) => kind === 'message_start')));
  const reason = last.texts(REASON).at(-1);
  checkReason(reason, GOOD_ENDINGS);
  if (reason === undefined && !last.has('message_stop')) throw new BadReply(CUT_SHORT);
  if (reasons.filter((each) => GOOD_ENDINGS.includes(each)).length > 1) {
    const ids = events.texts('message_start.message.id').join(', ');
    throw new Misfit(`streamed several whole messages (${ids}). Name a module as "reply" to pick the answer.`);
  }
  const pieces = events.list.map(({ kind, data }) => {
    if (kind === 'content_block_delta') return String(readPath(data, 'delta.text') ?? '');
    if (kind !== 'content_block_start') return kind === 'message_start' ? BREAK : '';
    return pieceOf(readPath(data, 'content_block'));
  });
  return { answer: finalAnswer(pieces), answerPath: DELTAS };
}

/** Anthropic's Messages API. */
export const anthropic: Dialect = (events) => {
  if (events.values('message_start.message.role').length > 0) return readStream(events);
  const isMessage = events.texts('type').join() === 'message' && events.values('stop_reason').length > 0;
  return isMessage ? readMessage(events) : undefined;
};
