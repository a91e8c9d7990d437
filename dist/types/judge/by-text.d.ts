/** Remembers the work done on the latest passage texts, which cases and variants share. Never change a result. */
export declare function oncePerText<Result extends object>(work: (text: string) => Result): (text: string) => Result;
