import { type Case, type WrittenCase } from '../model/case.js';
/** A case as it would be written in faithgate's own shape, whatever shape it was read from. */
export declare function toOwnShape(goldenCase: Case): WrittenCase;
