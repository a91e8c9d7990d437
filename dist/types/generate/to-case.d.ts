import type { WrittenCase } from '../model/case.js';
import { type SourcePassage } from './documents/cut.js';
import { type Draft } from './draft.js';
/** A case as the golden file has it. */
export type GeneratedCase = Pick<WrittenCase, 'id' | 'query' | 'history' | 'expected_facts' | 'tags' | 'origin'> & Partial<Pick<WrittenCase, 'answerable' | 'expected_passages'>> & {
    passages: Pick<SourcePassage, 'id' | 'title' | 'text'>[];
};
export declare function toCase(draft: Draft, model: string): GeneratedCase;
