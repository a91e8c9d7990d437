import { type Passage, passageIdAt } from '../../model/case.js';
import type { PipelineReply } from './protocol.js';

/** Whether the ids count the passages off, as in P1, P2 or 0, 1 or doc-1, doc-2. */
function isNumbered(passages: readonly Passage[]): boolean {
  const [, prefix, first] = /^(\D*)([01])$/.exec(passages[0]?.id ?? '') ?? [];
  return prefix !== undefined && passages.every(({ id }, place) => id === `${prefix}${Number(first) + place}`);
}

/**
 * Marks the passages of a pipeline that numbers its results by place as having no ids. One reply cannot show that,
 * since documents 1 and 2 may really have come first, but all of them together can.
 */
export function disownPlaceIds(replies: Iterable<PipelineReply>): void {
  const withPassages = [...replies].flatMap((reply) => (reply.ok && reply.passages?.length ? reply : []));
  const lists = withPassages.map(({ passages = [] }) => passages);
  if (!lists.every(isNumbered)) return;
  const firsts = lists.flatMap((list) => list[0] ?? []);
  const isOurNumbering = firsts.every(({ id }) => id === passageIdAt(0));
  const namesManyTexts = new Set(firsts.map(({ text }) => text)).size > new Set(firsts.map(({ id }) => id)).size;
  if (!isOurNumbering && !namesManyTexts) return;
  for (const reply of withPassages) reply.unnamed = reply.passages?.map((_, place) => place);
}
