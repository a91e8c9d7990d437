import { OutputTail } from './output-tail.js';
import { type PipelineOptions, type PipelineReply } from './protocol.js';
/** Picks the replies out of a command's standard output, and remembers why other lines were not taken. */
export declare class ReplyLines {
    private readonly ids;
    private readonly options;
    readonly replies: Map<string, PipelineReply>;
    readonly otherOutput: OutputTail;
    private readonly nearMisses;
    private readonly repeatedIds;
    private readonly unknownIds;
    private repliesWithoutId;
    private sawBrokenJson;
    private unfinishedLine;
    private lastReplyAt;
    constructor(ids: ReadonlySet<string>, options: PipelineOptions);
    get isComplete(): boolean;
    add(chunk: string): void;
    /** Reads a last line that has no line break. */
    end(): void;
    /** The fault in a line that had this case's id but was no reply. */
    nearMiss(id: string): string | undefined;
    /** The likeliest reason that a command which ended well left cases unanswered. */
    hint(): string;
    warnings(): string[];
    private take;
    private record;
}
