/** Shows how far a long run is: on one line in a terminal, and every few seconds in a log. A short run shows nothing. */
export declare class Progress {
    #private;
    constructor(stream: NodeJS.WriteStream);
    readonly update: (stage: string, done: number, total: number) => void;
    readonly clear: () => void;
}
