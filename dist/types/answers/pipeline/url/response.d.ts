import type { UrlEndpoint } from '../../../settings/sources.js';
import { type PipelineOptions, type PipelineReply, type PipelineRequest } from '../protocol.js';
import { type Certainty } from './fit.js';
import { type Exchange } from './post.js';
export interface Reading {
    reply: PipelineReply;
    /** Set when the settings seem wrong for this endpoint, and not this case. */
    misfit?: Certainty;
    /** The reply to use if passages turn up for another case, which shows that this one retrieved nothing. */
    ifPassagesAreSeen?: PipelineReply;
}
/** Turns each exchange with one URL into a reply. */
export declare class UrlReplies {
    private readonly endpoint;
    private readonly options;
    readonly warnings: Set<string>;
    private readonly url;
    private readonly subject;
    private readonly redactError;
    private readonly firstOfKind;
    constructor(endpoint: UrlEndpoint, options: PipelineOptions);
    read(request: PipelineRequest, exchange: Exchange): Reading;
    private readResponse;
    private readEvents;
    private fail;
    /** Responses differ in their ids and times, so the first stands for all of its kind and the cases share one error. */
    private first;
    private failWithBody;
}
