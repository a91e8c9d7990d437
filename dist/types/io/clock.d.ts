import timers from 'node:timers';
export declare const setTimeout: typeof timers.setTimeout, clearTimeout: typeof timers.clearTimeout;
export declare const sleep: typeof timers.promises.setTimeout, nextTurn: typeof timers.promises.setImmediate;
export declare const now: () => number;
