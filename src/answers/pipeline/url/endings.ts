// Whether a reply is whole. Half an answer can be wholly faithful, so it must never be judged.
import { COMMON_ENDINGS } from '../../../input/endings.js';
import { readPath, simplified } from '../../../input/path.js';
import { isMapping, type Mapping, type Value } from '../../../input/value.js';
import { excerpt } from '../../../text/wording.js';
import { BadReply } from '../protocol.js';
import { DONE, type Events, type ReplyEvent } from './events.js';

export const CUT_SHORT = 'ended its stream before the answer was complete. Look for an error in its log.';

const TOKEN_LIMIT = /length|max_?(output_?)?tokens|limit|context_window/i;
const REASON_KEY = /^(finish|stop|done|completion)reason$|^stoptype$/;
/** The lists in which a model's own output stands. Any other may hold records with a `stop_reason` of their own. */
const OUTPUT_LIST = /^(choices|candidates|messages|generations|outputs?|results)$/;
const DONE_FLAG = /^(is)?(done|final|finished|completed?|end|last|stop|closed?)(chunk|message)?$/;
const UNFINISHED =
  /(^|[._])(incomplete|failed|cancell?ed|interrupted|abort(ed)?|stopped|expired|timeout|timed_out|truncated|in_progress|working|running|pending|queued|requires_action)$/i;
const OPENING = /(^|message|run|text|response|stream|workflow|model|chat)[-_.]?(start|started|begin|created)$/i;
const CLOSING = /(end|ended|stop|done|finish|finished|complete|completed|final|close)\]?$|^final/i;
/** What ends when only a part of the reply does. */
const PART = /^(content|section|tool|citation|step|node|reasoning)/i;

/** Throws unless the reason, if there is one, is among those that mean a whole answer. */
export function checkReason(reason: Value | undefined, good: readonly string[]): void {
  if (typeof reason !== 'string' || reason === '' || good.includes(reason.toLowerCase())) return;
  const shown = excerpt(reason, 60);
  if (TOKEN_LIMIT.test(reason)) throw new BadReply(`cut its answer off (${shown}). Raise its limit of output tokens.`);
  throw new BadReply(`stopped before its answer was complete (${shown}).`);
}

/** Every field that gives a reason, filled or not. In a list of messages only the last counts: the others call tools. */
function reasonFieldsIn(value: Value | undefined): string[] {
  if (Array.isArray(value)) return value.flatMap(reasonFieldsIn);
  if (!isMapping(value)) return [];
  return [...value].flatMap(([key, inner]) => {
    if (Array.isArray(inner)) return OUTPUT_LIST.test(key) ? reasonFieldsIn(inner.at(-1)) : [];
    if (isMapping(inner)) return reasonFieldsIn(inner);
    // These two keys have many other uses.
    const namesLimit = /^(reason|errorcode)$/.test(simplified(key)) && /^(length|max_?tokens)$/i.test(inner ?? '');
    return namesLimit || REASON_KEY.test(simplified(key)) ? [inner ?? ''] : [];
  });
}

const reasonsIn = (value: Value | undefined): string[] =>
  reasonFieldsIn(value).filter((reason) => !/^(|null|none)$/i.test(reason));

/** Some servers keep an event's type one level down, or name it by its only key. */
function innerKind({ kind, data }: ReplyEvent): string {
  if (kind !== undefined || !isMapping(data)) return kind ?? '';
  const types = [...data.values()].filter(isMapping).map((inner) => inner.get('type'));
  return types.find((type) => typeof type === 'string') ?? (data.size === 1 ? [...data.keys()].join() : '');
}

/** `parts` are the last event and the objects around its answer. */
function checkState(parts: readonly Mapping[]): void {
  const at = (path: string) => parts.map((part) => readPath(part, path));
  checkReason(at('incomplete_details.reason').find(Boolean), []);
  const flags = parts
    .flatMap((part) => [...part].filter(([key]) => DONE_FLAG.test(simplified(key))))
    .map(([, flag]) => flag);
  if ((flags.includes('false') && !flags.includes('true')) || at('partial').includes('true'))
    throw new BadReply(CUT_SHORT);
  if (at('truncated').includes('true')) checkReason('truncated', []);
  for (const state of ['status', 'state', 'status.state'].flatMap(at)) {
    if (typeof state === 'string' && UNFINISHED.test(state)) checkReason(state, []);
  }
}

/** A stream that announces a start also announces its end, and one that leaves room for a reason gives one. */
function checkClosed({ list }: Events): void {
  const kinds = list.map(innerKind);
  const lastOpening = kinds.findLastIndex((kind) => OPENING.test(kind));
  const closes = ({ data }: ReplyEvent, kind = '') =>
    (CLOSING.test(kind) && !PART.test(kind)) || reasonsIn(data).length > 0;
  const isOpen = lastOpening >= 0 || reasonFieldsIn(list.at(-1)?.data).length > 0;
  if (isOpen && !list.some((event, index) => index > lastOpening && closes(event, kinds[index])))
    throw new BadReply(CUT_SHORT);
}

const lastReasonIn = (events: Events): string | undefined => events.list.flatMap(({ data }) => reasonsIn(data)).at(-1);

/** For a reply whose other endings only its owner knows. */
export function checkNoTokenLimit(events: Events): void {
  const reason = lastReasonIn(events);
  if (TOKEN_LIMIT.test(reason ?? '')) checkReason(reason, []);
}

/** Checks a reply in no known dialect for the signs that most servers share. `envelopes` are around its answer. */
export function checkWhole(events: Events, envelopes: readonly string[] = []): void {
  const last = events.part(events.list.filter(({ name }) => name !== DONE).slice(-1));
  const around = envelopes.flatMap((path) => last.values(path));
  checkReason(reasonsIn(around.at(-1)).at(-1) ?? lastReasonIn(events), COMMON_ENDINGS);
  checkState([last.list[0]?.data, ...around].filter(isMapping));
  const [kind = ''] = last.list.map(innerKind);
  if (!events.isStream) return;
  if (UNFINISHED.test(kind)) checkReason(kind, []);
  checkClosed(events);
}
