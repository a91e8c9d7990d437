/** Ends a run early: no further request starts, and every wait returns. The first reason stands. */
export declare class Stop {
    #private;
    constructor();
    get reason(): string | undefined;
    because(reason: string): void;
    onStop(listener: () => void): void;
    sleep(ms: number): Promise<void>;
}
