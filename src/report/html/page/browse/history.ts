import { linkTo, type PageAddress } from '../../address.js';

/** Steps that come in quick series. A series is one entry in the browser's history. */
export type StepSeries = 'typing' | 'arrows';

/** After this long without a step, the reader has stopped to look. */
const PAUSE_MS = 2000;

export interface PageHistory {
  /** Notes a step between two screens. */
  record(from: PageAddress, to: PageAddress, series?: StepSeries): void;
  /** Gives the next step an entry of its own. */
  endSeries(): void;
}

/** Keeps the browser's history such that every press of Back changes what is shown, and skips nothing that was read. */
export function createHistory(): PageHistory {
  let current: { series: StepSeries; start: string } | undefined;
  let lastStep = 0;
  return {
    record(from, to, series) {
      const [before, link] = [linkTo(from), linkTo(to)];
      if (performance.now() - lastStep > PAUSE_MS) current = undefined;
      lastStep = performance.now();
      const continues = series !== undefined && current?.series === series && current.start !== link;
      if (!continues) current = series && link !== before ? { series, start: before } : undefined;
      try {
        history[continues || link === before ? 'replaceState' : 'pushState'](null, '', link);
      } catch {
        // Safari and Firefox refuse for a while when a key is held down. The next step puts the address right.
      }
    },
    endSeries() {
      current = undefined;
    },
  };
}
