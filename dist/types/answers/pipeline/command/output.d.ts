import type { Redact } from '../../../text/secrets.js';
import { type PipelineOptions, type PipelineReply } from '../protocol.js';
/** The end of a stream of any length. Redacts before every cut, so that no cut leaves half of a secret behind. */
export declare class OutputTail {
    private readonly redact;
    private text;
    constructor(redact: Redact);
    add(chunk: string): void;
    /** At most `most` characters, without colour codes, from the start of a line where that loses little. */
    last(most?: number): string;
}
/** Picks the replies out of a command's standard output, and remembers why other lines were not taken. */
export declare class ReplyLines {
    private readonly ids;
    private readonly options;
    readonly replies: Map<string, PipelineReply>;
    readonly otherOutput: OutputTail;
    /** Grows with each line that may be a new reply. */
    progress: number;
    private readonly certainties;
    private readonly likeLogs;
    private readonly doubtfulIds;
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
    /** Reads a last line that has no line break. If the command ended well, a line like a log's is better than none. */
    end(endedWell: boolean): void;
    /** The fault in a line that had this case's id but was no reply. */
    nearMiss(id: string): string | undefined;
    /** The likeliest reason that a command which ended well left cases unanswered. */
    hint(): string;
    warnings(): string[];
    private take;
    private record;
}
