import { type PriceList } from './models.js';
import { type Request } from './request.js';
import type { Stop } from './stop.js';
export interface Hold {
    /** Counts the held amount as spent, for a try that may have been billed. Returns whether another try fits. */
    forfeit(): boolean;
    settle(cost: number): void;
}
/**
 * Keeps a run under `max-cost`. Each request holds the most that it could cost until its reply tells the real figure.
 * One that does not fit waits for those in flight; when there are none, the run stops.
 */
export declare class Budget {
    #private;
    constructor(limit: number, prices: PriceList, stop: Stop);
    /** After a stop there is no more waiting; the transport then sends nothing. */
    hold(request: Request): Promise<Hold>;
}
