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

/** Texts that a model wrote at different times, such as before and after it called a tool. */
export const asParagraphs = (texts: readonly string[]): string =>
  texts
    .map((text) => text.trim())
    .filter(Boolean)
    .join('\n\n');
