import type { Case } from '../model/case.js';
/** Well above real use. They exist so that a wrong or hostile file is refused quickly instead of exhausting memory. */
export declare const LIMITS: {
    readonly fileBytes: 200000000;
    /** The query, history, passages and answers of one case together. */
    readonly caseCharacters: 2000000;
    readonly cases: 100000;
    /** The messages of one conversation. */
    readonly turns: 1000;
    /** Lists and objects within one another. */
    readonly depth: 100;
    /** Texts, lists and objects in one file, with YAML aliases written out. */
    readonly values: 5000000;
    /** What the aliases of one YAML file stand for. */
    readonly aliasCharacters: 500000000;
};
type Sized = Pick<Case, 'query' | 'answers' | 'passages' | 'history' | 'vars'>;
/** Throws for a case that is too large to judge. */
export declare function checkSize({ query, answers, passages, history, vars }: Sized): void;
export {};
