import type { Log } from '../text/log.js';
/** Turns the SDK's notice of a deprecated model, which it prints for every request, into one warning with the way out. */
export declare class Deprecations {
    #private;
    constructor(log: Log, settingOf: (model: string) => string);
    /**
     * The SDK does not export its list, and tells of it only through `console.warn`, at the start of a call. So that is
     * replaced for the synchronous part of `start` alone, during which no other code can run.
     */
    watch<T>(start: () => T): T;
}
