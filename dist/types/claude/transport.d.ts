import type { Called } from './caller.js';
import type { Reply } from './reply.js';
import type { Request } from './request.js';
export interface Envelope {
    /** The task's cache key; the same for a request and for its re-asks. */
    key: string;
    label: string;
    request: Request;
    /** See `Call.onLost`. */
    onLost(): boolean;
}
/** Gets one reply for one request: at once, or through a batch. */
export interface Transport {
    send(envelope: Envelope): Promise<Called<Reply>>;
}
