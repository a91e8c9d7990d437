import type { Called, Caller } from './caller.js';
import { type Reply } from './reply.js';
import type { Envelope, Transport } from './transport.js';
/** Sends each request to the Messages API as it comes. */
export declare class LiveTransport implements Transport {
    #private;
    constructor(caller: Caller);
    send({ label, request, onLost }: Envelope): Promise<Called<Reply>>;
}
