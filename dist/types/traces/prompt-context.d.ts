import type { Evidence } from './documents.js';
export interface Prompt {
    context: Evidence[];
    /** The prompt without its context: the question, when a user's message had both. */
    rest: string;
}
export declare function splitPrompt(text: string): Prompt;
