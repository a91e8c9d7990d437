import { type Passage, passageIdAt } from '../../model/case.js';
import type { RetrievedPassage } from '../../model/result.js';

/** How many numbered lists show whether their ids are only places. */
const ENOUGH_LISTS = 8;

/** Whether the ids count the passages off, as in P1, P2 or 0, 1 or doc-1, doc-2. */
function isNumbered(passages: readonly Passage[]): boolean {
  const [, prefix, first] = /^(\D*)([01])$/.exec(passages[0]?.id ?? '') ?? [];
  return prefix !== undefined && passages.every(({ id }, place) => id === `${prefix}${Number(first) + place}`);
}

/**
 * Learns whether a pipeline numbers its results by place, and so gives no ids. One reply cannot show that, since
 * documents 1 and 2 may really have come first, but several together can.
 */
export class Numbering {
  private numberedLists = 0;
  private hasOwnOrder = false;
  private isAlwaysOurs = true;
  private namesManyTexts = false;
  private readonly firstTexts = new Map<string, string>();

  get isKnown(): boolean {
    return this.hasOwnOrder || this.numberedLists >= ENOUGH_LISTS;
  }

  get isByPlace(): boolean {
    return !this.hasOwnOrder && (this.isAlwaysOurs || this.namesManyTexts);
  }

  note(passages: readonly Passage[]): void {
    const [first] = passages;
    if (!first) return;
    this.hasOwnOrder ||= !isNumbered(passages);
    if (this.hasOwnOrder) return;
    this.numberedLists++;
    this.isAlwaysOurs &&= first.id === passageIdAt(0);
    this.namesManyTexts ||= (this.firstTexts.get(first.id) ?? first.text) !== first.text;
    this.firstTexts.set(first.id, first.text);
  }
}

/** Whether these lists, which one pipeline returned, are all numbered by place. */
export function numbersByPlace(lists: readonly (readonly Passage[] | undefined)[]): boolean {
  const numbering = new Numbering();
  for (const passages of lists) numbering.note(passages ?? []);
  return numbering.isByPlace;
}

export const asUnnamed = (passages: readonly Passage[]): RetrievedPassage[] =>
  passages.map((passage) => ({ ...passage, unnamed: true }));
