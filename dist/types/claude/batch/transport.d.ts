import type { Log } from '../../text/log.js';
import type { Caller } from '../caller.js';
import type { Stop } from '../stop.js';
import type { Store } from '../store.js';
import type { Delivery, Envelope, Transport } from '../transport.js';
export interface BatchOptions {
    caller: Caller;
    store: Store | undefined;
    stop: Stop;
    waitMs: number;
    log: Log;
}
/**
 * Sends requests through the Message Batches API, in waves: whatever has been asked when every worker is waiting goes
 * out together. The replies set off the next wave, such as judging the answers that have just come back.
 */
export declare class BatchTransport implements Transport {
    #private;
    constructor(options: BatchOptions);
    send(envelope: Envelope): Promise<Delivery>;
}
