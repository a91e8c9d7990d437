import { type Address, linkTo } from '../../address.js';

/** Steps that come in quick runs. A run is one entry in the browser's history. */
export type Run = 'typing' | 'arrows';

export interface Trail {
  /** Notes a step between two screens. */
  record(from: Address, to: Address, run?: Run): void;
  /** Starts afresh after Back or Forward. */
  endRun(): void;
}

/** Keeps the browser's history such that every press of Back changes what is shown. */
export function createTrail(): Trail {
  let current: { run: Run; start: string } | undefined;
  return {
    record(from, to, run) {
      const [before, link] = [linkTo(from), linkTo(to)];
      const continues = run !== undefined && current?.run === run && current.start !== link;
      if (!continues && link !== before) current = run && { run, start: before };
      try {
        history[continues || link === before ? 'replaceState' : 'pushState'](null, '', link);
      } catch {
        // Safari and Firefox refuse for a while when a key is held down. The next step puts the address right.
      }
    },
    endRun() {
      current = undefined;
    },
  };
}
