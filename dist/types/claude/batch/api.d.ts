import { type Attempt, type Failure } from '../failure.js';
import type { Client, RequestOptions } from '../providers/provider.js';
import { type Reply } from '../reply.js';
import { type Request } from '../request.js';
export interface BatchItem {
    key: string;
    request: Request;
}
export type BatchResult = {
    reply: Reply;
} | {
    failure: Failure;
};
export declare function splitIntoBatches<Item extends BatchItem>(items: readonly Item[], limits?: {
    requests: number;
    bytes: number;
}): Item[][];
export declare function createBatch(client: Client, items: readonly BatchItem[], options: RequestOptions): Promise<string>;
/** `missing`: the API does not have the batch. `ended`: the results that could be read, by key, which may be too few. */
export type Poll = {
    state: 'pending' | 'missing';
} | {
    state: 'ended';
    results: Map<string, BatchResult>;
};
/** `attemptOf` gives undefined for a request whose result is not wanted. */
export declare function pollBatch(client: Client, id: string, attemptOf: (key: string) => Attempt | undefined, options: RequestOptions): Promise<Poll>;
