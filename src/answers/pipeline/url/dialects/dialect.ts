import type { Path } from '../../../../input/path.js';
import type { Value } from '../../../../input/value.js';
import type { Events } from '../events.js';

/** What a reply in a known dialect says, read by that dialect's specification. */
export interface DialectReply {
  answer: string;
  /** Where the answer is, or its pieces are. A `reply` path that leads to the same text means the answer. */
  answerPath: Path;
  /** Each is undefined when the reply has none. */
  passages?: Value[];
  toolResults?: Value[];
  /** Whether a reply leaves its passages out when nothing was retrieved. */
  omitsEmptyPassages?: boolean;
  /** Set when the reply shows a search and not its results: how to get them. */
  toGetPassages?: string;
  /** The events that still stand, where later ones can withdraw or replace earlier ones. */
  standing?: Events;
}

/** Undefined for a reply in another dialect. Throws a `BadReply` for one that is not whole. */
export type Dialect = (events: Events) => DialectReply | undefined;

/** Among the pieces of a reply's text: where a new paragraph begins, and where the model called a tool. */
export const BREAK = Symbol('break');
export const CALL = Symbol('call');
export type TextPiece = string | typeof BREAK | typeof CALL;

/** What the model wrote last. "Let me look", before a tool's call, is no more of an answer here than in a trace. */
export function finalAnswer(pieces: readonly TextPiece[]): string {
  const lastText = pieces.findLastIndex((piece) => typeof piece === 'string' && piece.trim() !== '');
  const paragraphs = [''];
  for (const piece of pieces.slice(pieces.lastIndexOf(CALL, lastText) + 1)) {
    paragraphs.push(typeof piece === 'string' ? paragraphs.pop() + piece : '');
  }
  return paragraphs
    .map((text) => text.trim())
    .filter(Boolean)
    .join('\n\n');
}

/** Each event's text, and after it a call if the event has one at the other path. */
export const piecesAt = (events: Events, textPath: Path, callPath: Path): TextPiece[] =>
  events.list.flatMap((event) => {
    const one = events.part([event]);
    return [...one.texts(textPath), ...(one.values(callPath).flat().some(Boolean) ? ([CALL] as const) : [])];
  });
