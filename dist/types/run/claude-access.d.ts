import { Session } from '../claude/session.js';
import { Stop } from '../claude/stop.js';
import { Store } from '../claude/store.js';
import type { Settings } from '../settings/resolve.js';
import { type RunContext } from './context.js';
export interface ClaudeAccess {
    session: Session;
    stop: Stop;
    store: Store | undefined;
    /** False without a key, and in a dry run: only the cache answers then. */
    canSend: boolean;
}
/** Wires up the cache, the budget, the transport and cancellation as the settings ask. */
export declare function openClaude(settings: Settings, { env, log, signal }: RunContext): ClaudeAccess;
