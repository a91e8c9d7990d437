import { type JudgeInput, type Judgement } from '../../model/claim.js';
/** Changes whenever the rules do: scores from different rubrics are never compared. */
export declare const OFFLINE_RUBRIC = "offline-2";
/** Judges by comparing words, with no model. docs/offline-judge.md has the rules and what they miss. */
export declare function judgeOffline(input: JudgeInput): Judgement;
