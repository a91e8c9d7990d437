import type { Passage, Turn } from '../model/case.js';
import type { Evidence } from '../model/claim.js';
export interface ShownPassage {
    number: number;
    id: string;
    sentences: Record<number, string>;
}
/** Sentence n is element n - 1 of `numberPassages(passages)`. Metadata and JSON fields are sentences like any other. */
export declare function shownPassages(passages: readonly Passage[]): ShownPassage[];
/** A field makes sense only with its name: `order.status: shipped`. */
export declare function shownSentence({ field, text, end }: Evidence): string;
/** Undefined when there are no earlier turns, so that `JSON.stringify` leaves the key out. */
export declare function shownHistory(history?: readonly Turn[]): Pick<Turn, 'role' | 'content'>[] | undefined;
