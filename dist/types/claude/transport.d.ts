import type { Called, Caller } from './caller.js';
import type { Provider } from './providers/provider.js';
import { type Reply } from './reply.js';
import { type Request } from './request.js';
export interface Envelope {
    /** The task's cache key; the same for a request and for its re-asks. */
    key: string;
    label: string;
    request: Request;
    /** Which ask this is, from 1. */
    ask: number;
    /** See `Call.onLost`. */
    onLost(): boolean;
}
/** `ask` is set when the reply is to a later ask than was sent, one that an earlier run left in a batch. */
export type Delivery = Called<Reply> & {
    ask?: number;
};
/** Gets one reply for one request: at once, or through a batch. */
export interface Transport {
    send(envelope: Envelope): Promise<Delivery>;
}
/** Sends each request to the Messages API as it comes. */
export declare class LiveTransport implements Transport {
    #private;
    constructor(caller: Caller, provider: Provider);
    send({ label, request, onLost }: Envelope): Promise<Called<Reply>>;
}
