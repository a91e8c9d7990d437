import type { ClaudeSettings } from '../../settings/topics/claude.js';
import { type Credential, type SignInContext } from './provider.js';
/** Why federation, though asked for, gave no credential. */
export declare function federationGap(settings: ClaudeSettings): string | undefined;
/**
 * Signs in by exchanging an OIDC token for a short-lived one. The SDK exchanges again as that one nears its end, and
 * each exchange gets a new OIDC token, because GitHub's can be used only once.
 */
export declare function federation(settings: ClaudeSettings, context: SignInContext, baseURL: string): Credential | undefined;
