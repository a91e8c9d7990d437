import type { Outcome, Session } from '../claude/session.js';
import { type Case } from '../model/case.js';
import type { PromptVariant } from './variant.js';
export declare const USUAL_ANSWER_TOKENS = 150;
/** All of a case that its answerer may see. The rest, such as the reference and the acceptances, is for judging. */
export type Inputs = Pick<Case, 'query' | 'passages' | 'history' | 'vars'>;
/** Has Claude answer one case with a variant's prompt. */
export declare function generate(session: Session, { template, model, defaults }: PromptVariant, { query, passages, history, vars }: Inputs, call: {
    label: string;
    repeat: number;
}): Promise<Outcome<string>>;
