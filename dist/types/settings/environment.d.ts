import type { Environment } from '../text/secrets.js';
import type { RawLayer } from './layer.js';
import type { ClaudeSettings } from './topics/claude.js';
/** The settings that come from the SDKs' usual variables, unless they were given outright. */
export declare function environmentLayer(given: Partial<ClaudeSettings>, env: Environment): RawLayer;
