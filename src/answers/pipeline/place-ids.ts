import { type Passage, passageIdAt } from '../../model/case.js';
import type { RetrievedPassage } from '../../model/result.js';

/** Whether the ids count the passages off, as in P1, P2 or 0, 1 or doc-1, doc-2. */
function isNumbered(passages: readonly Passage[]): boolean {
  const [, prefix, first] = /^(\D*)([01])$/.exec(passages[0]?.id ?? '') ?? [];
  return prefix !== undefined && passages.every(({ id }, place) => id === `${prefix}${Number(first) + place}`);
}

/**
 * Whether a pipeline numbers its results by place, and so gives no ids. One reply cannot show that, since documents 1
 * and 2 may really have come first, but all of them together can.
 */
export function numbersByPlace(replies: readonly (readonly Passage[] | undefined)[]): boolean {
  const lists = replies.flatMap((passages) => (passages?.length ? [passages] : []));
  if (!lists.every(isNumbered)) return false;
  const firsts = lists.flatMap((list) => list[0] ?? []);
  const isOurNumbering = firsts.every(({ id }) => id === passageIdAt(0));
  const namesManyTexts = new Set(firsts.map(({ text }) => text)).size > new Set(firsts.map(({ id }) => id)).size;
  return isOurNumbering || namesManyTexts;
}

export const asUnnamed = (passages: readonly Passage[]): RetrievedPassage[] =>
  passages.map((passage) => ({ ...passage, unnamed: true }));
