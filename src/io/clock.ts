// Node's own timers, taken once at the start. The library runs inside users' tests, where fake timers would make a
// request that waits for its retry hang, or time out one that is doing well.
import { performance } from 'node:perf_hooks';
import timers from 'node:timers';
import promised from 'node:timers/promises';

export const { setTimeout, clearTimeout } = timers;
export const { setTimeout: sleep, setImmediate: nextTurn } = promised;
export const now = (): number => performance.now();
