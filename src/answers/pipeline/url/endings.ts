// Whether a reply is whole. Half an answer can be wholly faithful, so it must never be judged.
import { simplified } from '../../../input/path.js';
import { isMapping, type Value } from '../../../input/value.js';
import { excerpt } from '../../../text/wording.js';
import { BadReply } from '../protocol.js';
import type { Events } from './events.js';

export const CUT_SHORT = 'ended its stream before the answer was complete. Look for an error in its log.';

/** How the servers of open models, and other providers, say that a model had finished. */
export const COMMON_ENDINGS = [
  ...['stop', 'stop_sequence', 'stopped', 'word', 'eos', 'eos_token'],
  ...['end', 'end_turn', 'complete', 'completed', 'finished', 'done', 'success', 'normal'],
];

const TOKEN_LIMIT = /length|max_?(output_?)?tokens|limit|context_window/i;
const REASON_KEY = /^(finish|stop|done|completion)reason$|^stoptype$/;
/** The lists in which a model's own output stands. Any other may hold records with a `stop_reason` of their own. */
const OUTPUT_LIST = /^(choices|candidates|messages|generations|outputs?|results)$/;
const DONE_FLAGS = ['done', 'is_done', 'final', 'is_final', 'finished', 'is_finished', 'is_end', 'stop'];
const UNFINISHED = /^(error|incomplete|cancell?ed|interrupted|aborted|stopped|timeout|timed_out|truncated)$/i;
const OPENING = /(message|run|text|response|stream|workflow|model)[-_.]?(start|started)$/i;
const CLOSING = /(end|ended|stop|done|finish|finished|complete|completed|final)\]?$/i;

/** Throws unless the reason, if there is one, is among those that mean a whole answer. */
export function checkReason(reason: Value | undefined, good: readonly string[]): void {
  if (typeof reason !== 'string' || reason === '' || good.includes(reason.toLowerCase())) return;
  const shown = excerpt(reason, 60);
  if (TOKEN_LIMIT.test(reason)) throw new BadReply(`cut its answer off (${shown}). Raise its limit of output tokens.`);
  throw new BadReply(`stopped before its answer was complete (${shown}).`);
}

/** In a list only the last item counts, since the earlier messages of an agent end in calls for tools. */
function reasonsIn(value: Value | undefined): string[] {
  if (Array.isArray(value)) return reasonsIn(value.at(-1));
  if (!isMapping(value)) return [];
  return [...value].flatMap(([key, inner]) => {
    if (typeof inner !== 'string') return Array.isArray(inner) && !OUTPUT_LIST.test(key) ? [] : reasonsIn(inner);
    return REASON_KEY.test(simplified(key)) && !/^(|null|none)$/i.test(inner) ? [inner] : [];
  });
}

function checkLastEvent(events: Events): void {
  const last = events.part(events.list.slice(-1));
  const at = (name: string) => [name, `data.${name}`, `result.${name}`].flatMap((path) => last.values(path));
  checkReason(at('incomplete_details.reason')[0], []);
  if (DONE_FLAGS.some((flag) => at(flag).includes('false')) && !DONE_FLAGS.some((flag) => at(flag).includes('true'))) {
    throw new BadReply(CUT_SHORT);
  }
  if (at('truncated').includes('true')) checkReason('truncated', []);
  const states = [...at('status'), last.list[0]?.kind];
  checkReason(
    states.find((state) => typeof state === 'string' && UNFINISHED.test(state)),
    [],
  );
}

/**
 * Checks a reply in no known dialect for the signs that most servers share. With `knowsItsEndings`, as when a module
 * reads the reply, only a token limit is taken for a bad reason.
 */
export function checkWhole(events: Events, knowsItsEndings = false): void {
  const reason = events.list.flatMap(({ data }) => reasonsIn(data)).at(-1);
  if (!knowsItsEndings || TOKEN_LIMIT.test(reason ?? '')) checkReason(reason, COMMON_ENDINGS);
  if (knowsItsEndings) return;
  checkLastEvent(events);
  const lastOpening = events.list.findLastIndex(({ kind = '' }) => OPENING.test(kind));
  const isClosed = events.list
    .slice(lastOpening + 1)
    .some(({ kind = '', data }) => CLOSING.test(kind) || reasonsIn(data).length > 0);
  if (lastOpening >= 0 && !isClosed) throw new BadReply(CUT_SHORT);
}
