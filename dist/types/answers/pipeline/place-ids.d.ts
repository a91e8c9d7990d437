import { type Passage } from '../../model/case.js';
import type { RetrievedPassage } from '../../model/result.js';
/**
 * Whether a pipeline numbers its results by place, and so gives no ids. One reply cannot show that, since documents 1
 * and 2 may really have come first, but all of them together can.
 */
export declare function numbersByPlace(replies: readonly (readonly Passage[] | undefined)[]): boolean;
export declare const asUnnamed: (passages: readonly Passage[]) => RetrievedPassage[];
