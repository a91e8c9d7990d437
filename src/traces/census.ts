/** Milliseconds since 1970: from `since`, up to but without `until`. */
export interface TimeWindow {
  since: number | undefined;
  until: number | undefined;
}

const [HAS_TIME, BEFORE_SINCE, BEFORE_UNTIL] = [1, 2, 4];
const FULLEST = 0.7;

const tableOf = (slots: number) => ({
  ranks: new Float64Array(slots),
  spans: new Uint32Array(slots),
  times: new Uint8Array(slots),
  outcomes: new Uint8Array(slots),
});

/**
 * The little that is kept of every trace, by its rank: how many spans it has, whether it began in the window, and
 * what came of examining it. It is a hash table in typed arrays, as a Map of a million ids takes over 100 MB.
 */
export class Census {
  readonly #window: TimeWindow;
  readonly hasWindow: boolean;
  #table = tableOf(1024);
  #size = 0;

  constructor(window: TimeWindow) {
    this.#window = window;
    this.hasWindow = window.since !== undefined || window.until !== undefined;
  }

  addSpan(rank: number, time: number | undefined): void {
    if (this.#size > this.#table.ranks.length * FULLEST) this.#grow();
    const slot = this.#slotOf(rank);
    const { ranks, spans, times } = this.#table;
    if (ranks[slot] === 0) this.#size++;
    ranks[slot] = rank;
    spans[slot] = (spans[slot] ?? 0) + 1;
    if (time === undefined) return;
    const { since = -Infinity, until = Infinity } = this.#window;
    times[slot] = (times[slot] ?? 0) | HAS_TIME | (time < since ? BEFORE_SINCE : 0) | (time < until ? BEFORE_UNTIL : 0);
  }

  /** A trace goes by its earliest span, so that it belongs to one window alone. */
  placeOf(rank: number): 'before' | 'within' | 'after' | 'unknown' {
    if (!this.hasWindow) return 'within';
    const times = this.#table.times[this.#slotOf(rank)] ?? 0;
    if (times === 0) return 'unknown';
    if (times & BEFORE_SINCE) return 'before';
    return times & BEFORE_UNTIL ? 'within' : 'after';
  }

  spansOf(rank: number): number {
    return this.#table.spans[this.#slotOf(rank)] ?? 0;
  }

  /** A number from 1 to 255 of the caller's choosing, or 0 until one is set. */
  outcomeOf(rank: number): number {
    return this.#table.outcomes[this.#slotOf(rank)] ?? 0;
  }

  setOutcome(rank: number, outcome: number): void {
    this.#table.outcomes[this.#slotOf(rank)] = outcome;
  }

  *ranks(): Generator<number> {
    for (const rank of this.#table.ranks) if (rank !== 0) yield rank;
  }

  #slotOf(rank: number): number {
    const { ranks } = this.#table;
    const mask = ranks.length - 1;
    let slot = rank & mask;
    while (ranks[slot] !== rank && ranks[slot] !== 0) slot = (slot + 1) & mask;
    return slot;
  }

  #grow(): void {
    const old = this.#table;
    this.#table = tableOf(old.ranks.length * 2);
    old.ranks.forEach((rank, from) => {
      if (rank === 0) return;
      const to = this.#slotOf(rank);
      this.#table.ranks[to] = rank;
      this.#table.spans[to] = old.spans[from] ?? 0;
      this.#table.times[to] = old.times[from] ?? 0;
    });
  }
}
