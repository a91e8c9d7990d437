import type { Call } from '../caller.js';
import type { Client } from '../client.js';
import { type Failure } from '../failure.js';
import { type Reply } from '../reply.js';
import { type Request } from '../request.js';
type Options = Parameters<Call<unknown>['send']>[1];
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
export declare function createBatch(client: Client, items: readonly BatchItem[], options: Options): Promise<string>;
/** The wanted requests' results by key; `pending` until the batch ends; none when the API no longer has it. */
export declare function fetchResults(client: Client, id: string, wanted: ReadonlyMap<string, BatchItem>, options: Options): Promise<Map<string, BatchResult> | 'pending'>;
export {};
