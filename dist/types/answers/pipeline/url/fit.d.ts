import type { UrlEndpoint } from '../../../settings/sources.js';
import type { Redact } from '../../../text/secrets.js';
import { type PipelineRequest, type Role } from '../protocol.js';
import type { Events } from './events.js';
import { type Parts } from './mapping.js';
/** A reply without passages may be that to a greeting, so it is only `likely` that the settings are wrong. */
export type Certainty = 'sure' | 'likely';
/** The messages are worded to follow the pipeline's name. */
export type Fit = {
    fits: true;
    warning?: string;
} | {
    fits: false;
    part: 'answer' | 'passages';
    problem: string;
    certainty: Certainty;
};
export interface Asked {
    endpoint: UrlEndpoint;
    request: PipelineRequest;
    role: Role;
    redact: Redact;
}
export declare const speaksOwnProtocol: (endpoint: UrlEndpoint) => boolean;
export declare function fitOf(events: Events, { answer, passages }: Parts, asked: Asked): Fit;
