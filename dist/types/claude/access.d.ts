import type { ClaudeSettings } from '../settings/topics/claude.js';
import { type ConnectionContext } from './connection.js';
import type { MissingCredential } from './providers/provider.js';
import { Session } from './session.js';
import { Stop } from './stop.js';
import { Store } from './store.js';
declare const MODEL_SETTINGS: readonly ["judge-model", "review-model", "answer-model"];
/** A run's settings fit. The models are here only so that an error can name the setting that chose one. */
export type AccessSettings = ClaudeSettings & {
    cwd: string;
} & {
    [Name in (typeof MODEL_SETTINGS)[number]]?: string;
};
export interface ClaudeContext extends ConnectionContext {
    /** Cancels: requests in flight are dropped. */
    signal?: AbortSignal;
    /** What chooses the model, where no setting does. */
    modelOption?: string;
}
export interface ClaudeAccess {
    session: Session;
    /** A session that remembers nothing of the others, under the same limiter, budget and stop. */
    newSession(): Session;
    stop: Stop;
    store: Store | undefined;
    /** False without a credential, and in a dry run: only the cache answers then. */
    canSend: boolean;
    /** What to tell the user when Claude is needed and `canSend` is false. */
    missing: MissingCredential;
    /** Lets go of the context's signal. */
    close(): void;
}
/** Whether there is an API key, or anything that stands in for one with the chosen provider. */
export declare const hasCredential: (settings: ClaudeSettings, context: Omit<ConnectionContext, "log">) => boolean;
/**
 * Wires up the provider, the cache, the budget and cancellation as the settings ask. Throws an `InputError` for what
 * the provider lacks, before anything is paid for.
 */
export declare function openClaude(settings: AccessSettings, context: ClaudeContext): ClaudeAccess;
export {};
