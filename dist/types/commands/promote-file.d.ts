import { type GoldenFile } from '../golden/files/find.js';
import type { Reading } from '../golden/shapes/tools.js';
import type { Case } from '../model/case.js';
export type NewCase = Pick<Case, 'id' | 'query' | 'history' | 'vars' | 'passages' | 'tags' | 'origin'>;
/** What a case asks and shows, whatever its wrapping, its letter case and the order of its passages. Without `passages`, the question alone. */
export declare function contentOf({ query, history, vars, passages, }: Pick<Case, 'query' | 'history' | 'vars' | 'passages'>): string;
/** Refuses a file that cases cannot be added to, whether or not there turn out to be any. */
export declare function checkPromotable(name: string): void;
/** A golden file that gets new cases. The file is replaced only by a copy that has been read back and found right. */
export declare function addCases(file: GoldenFile, cases: readonly NewCase[], reading: Reading, workspace: string): Promise<void>;
