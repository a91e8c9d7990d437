import type { Outcome, Session } from '../claude/session.js';
import type { Passage } from '../golden/case.js';
import type { PromptVariant } from './variant.js';
export declare const USUAL_ANSWER_TOKENS = 150;
/** Has Claude answer one case with a variant's prompt. */
export declare function generate(session: Session, { template, model }: PromptVariant, question: {
    query: string;
    passages: readonly Passage[];
}, call: {
    label: string;
    repeat: number;
}): Promise<Outcome<string>>;
