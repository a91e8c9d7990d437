import { type Exchange } from './post.js';
import { type PipelineOptions, type PipelineReply } from './protocol.js';
/** Turns each exchange with one URL into a reply. */
export declare class UrlReplies {
    private readonly url;
    private readonly options;
    private readonly subject;
    private readonly redactError;
    private readonly firstOfKind;
    constructor(url: URL, options: PipelineOptions);
    read(id: string, exchange: Exchange): PipelineReply;
    private readResponse;
    private fail;
    /** Error pages hold request ids and times, so the first stands for all of its kind and the cases share one error. */
    private failWithBody;
}
