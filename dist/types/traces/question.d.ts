import type { Turn } from '../model/case.js';
import type { Answering } from './answer.js';
import { type Evidence } from './documents.js';
/** The system prompt is the app's and not the conversation's, and context in an earlier prompt is that turn's evidence. */
export declare function toHistory(turns: readonly Turn[]): Turn[];
/** What the app was asked, or failing that what the model was. */
export declare function findQuestion(answering: Answering, evidence: readonly Evidence[]): {
    query: string | undefined;
    history: Turn[];
};
