import type { Passage } from '../golden/case.js';
export interface Template {
    prompt: string;
    system?: string;
}
export declare function unknownPlaceholders(text: string, place: string): string[];
export declare function missingPlaceholders({ prompt, system }: Template, place: string): string[];
/** One pass, so that a placeholder inside a query or a passage stays text. */
export declare function fill({ prompt, system }: Template, query: string, passages: readonly Passage[]): Template;
