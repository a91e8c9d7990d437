/** Milliseconds since 1970, or undefined when the text names no time or more than one. Without a zone, it is in UTC. */
export declare function parseTime(written: string): number | undefined;
