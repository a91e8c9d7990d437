import type { Passage, Turn } from '../model/case.js';
export interface Exchange {
    query: string;
    history: Turn[];
    /** Undefined when this turn shows no evidence, which differs from a search that found nothing. */
    passages: Passage[] | undefined;
    /** Undefined when the conversation ends before the question is answered. */
    answer: string | undefined;
    /** By now the model had seen something that has no text in the log, such as a PDF or an image. */
    hasUnreadEvidence: boolean;
    /** In this turn the model called more tools than the log has results for. */
    lacksResult: boolean;
}
export declare const isMessageList: (value: unknown) => value is unknown[];
/** One exchange for each answer, and one more if the last question is still open. */
export declare function exchangesIn(messages: unknown): Exchange[];
