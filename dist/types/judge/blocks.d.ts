export declare const FENCE_LINE: RegExp;
interface Block {
    start: number;
    end: number;
    /** Table rows and code lines stay whole, whatever full stops they hold. */
    prose: boolean;
}
/** The lines, with hard-wrapped ones put back together. */
export declare function blocksOf(text: string): Block[];
export {};
