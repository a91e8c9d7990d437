import { type JudgeInput, type Judgement } from '../judgement.js';
/** Changes whenever the rules do: scores from different rubrics are never compared. */
export declare const OFFLINE_RUBRIC = "offline-1";
/** Judges by comparing words, with no model. docs/offline-judge.md has the rules and what they miss. */
export declare function judgeOffline({ query, answer, passages }: JudgeInput): Judgement;
