// The sample is the judgeable traces whose ids hash lowest. Whether a trace is judgeable shows only once all its
// spans are in, and they can lie anywhere. So the first reading counts every trace's spans and gathers the few with
// the lowest ranks. If too few of those can be judged, another reading goes on from there, and lets go of each
// trace as its last span arrives.
import { MOST_LISTED_SKIPS } from '../model/audit.js';
import type { TraceFacts } from '../model/case.js';
import { Census, type TimeWindow } from './census.js';
import { type Export, unlessTooDeep } from './export.js';
import { RANKS, rankOf } from './rank.js';
import { type Gathered, MOST_SPANS, Shortlist } from './shortlist.js';
import { SKIPS, type Skip, SkipTally } from './skips.js';
import { EMPTY_SPAN, timeOf } from './span.js';
import { type CaseRules, type Judgeable, skippedFacts, toCase } from './to-case.js';

export interface SampleOptions extends TimeWindow {
  /** Infinity for every trace. */
  size: number;
  shard?: { index: number; count: number } | undefined;
  /** The memory for traces whose spans are not all in. Default: a share of the heap. */
  mostBytes?: number;
}

/** The counts are of this shard's traces, so that they add up over the shards. */
export interface TraceSample {
  /** By rank. */
  chosen: Judgeable[];
  traces: number;
  /** The traces that the sample went through until it was full: the chosen and the skipped. */
  examined: number;
  skipped: SkipTally;
  /** The first of the skipped traces, by their reason. */
  listed: Map<string, TraceFacts[]>;
  outsideWindow: number;
  /** The same for every shard of one export. */
  checksum: number;
}

const JUDGEABLE = 1;

class Sampler {
  readonly #export: Export;
  readonly #options: SampleOptions;
  readonly #rules: CaseRules;
  readonly #census: Census;
  #chosen: (Judgeable & { rank: number })[] = [];
  /** An outcome in the census is `JUDGEABLE`, or 2 more than a place in this list. */
  readonly #skips: { skip: Skip; rank: number; place: string }[] = [];
  /** For each reason, the skipped traces that rank lowest. They show when, and for whom, requests fail. */
  readonly #listed = new Map<string, { rank: number; facts: TraceFacts }[]>();

  constructor(source: Export, options: SampleOptions, rules: CaseRules) {
    this.#export = source;
    this.#options = options;
    this.#rules = rules;
    this.#census = new Census(options);
  }

  async take(): Promise<TraceSample> {
    const { size, mostBytes } = this.#options;
    let reached = await this.#read(0, new Shortlist(RANKS, size * 5 + 500, mostBytes));
    while (reached < this.#cut()) {
      // Far enough to fill the sample three times over, at the rate so far.
      const found = this.#chosen.filter(({ rank }) => rank <= reached).length;
      const ceiling = Math.min(this.#cut(), (reached * 3 * (size + 5)) / Math.max(found, 0.1));
      reached = await this.#read(reached, new Shortlist(ceiling, Infinity, mostBytes));
    }
    return this.#summary();
  }

  /** Examines the traces ranked above `floor`, and resolves to the rank up to which all have been. */
  async #read(floor: number, shortlist: Shortlist): Promise<number> {
    const census = this.#census;
    const isFirst = floor === 0;
    let [lastId, rank] = ['', 0];
    await this.#export.read((id, entry, file, line) => {
      if (id !== lastId) [lastId, rank] = [id, rankOf(id)];
      if (isFirst) census.addSpan(rank, census.hasWindow ? timeOf(entry.start) : undefined);
      if (rank <= floor || rank > shortlist.ceiling || !this.#mayExamine(rank, isFirst)) return;
      const trace = shortlist.add(unlessTooDeep(entry.read) ?? EMPTY_SPAN, rank, { id, file, line });
      if (!isFirst && trace.count === census.spansOf(rank)) this.#examine(trace, shortlist);
      shortlist.keepWithinLimits();
    });
    for (const trace of shortlist.traces) {
      if (trace.rank <= shortlist.ceiling && this.#mayExamine(trace.rank, false)) this.#examine(trace, shortlist);
    }
    return shortlist.ceiling;
  }

  #mayExamine(rank: number, hasSpansToCome: boolean): boolean {
    // A shard of a limited sample must know the whole sample, to know where it ends.
    if (this.#options.size === Infinity && !this.#isInShard(rank)) return false;
    const place = this.#census.placeOf(rank);
    return hasSpansToCome ? place !== 'before' : place === 'within' && this.#census.outcomeOf(rank) === 0;
  }

  #isInShard(rank: number): boolean {
    const { shard } = this.#options;
    return shard === undefined || (rank % shard.count) + 1 === shard.index;
  }

  #examine(trace: Gathered, shortlist: Shortlist): void {
    const { rank, spans, file, line } = trace;
    shortlist.remove(trace);
    const outcome =
      trace.count > MOST_SPANS
        ? SKIPS.tooManySpans
        : (unlessTooDeep(() => toCase(spans, trace, this.#rules)) ?? SKIPS.brokenRecord);
    if ('case' in outcome) {
      this.#census.setOutcome(rank, JUDGEABLE);
      if (this.#chosen.push({ ...outcome, rank }) >= this.#options.size * 1.25) shortlist.lowerTo(this.#cut());
      return;
    }
    const example = { skip: outcome, rank, place: `${file}:${line}` };
    const known = this.#skips.findIndex(({ skip }) => skip.reason === outcome.reason);
    const at = known < 0 ? this.#skips.length : known;
    if (rank < (this.#skips[at]?.rank ?? RANKS)) this.#skips[at] = example;
    this.#census.setOutcome(rank, at + 2);
    this.#list(trace, outcome);
  }

  #list({ id, rank, spans }: Gathered, { reason, code }: Skip): void {
    const listed = this.#listed.get(reason) ?? [];
    if (code === 'no-request' || rank > (listed[MOST_LISTED_SKIPS - 1]?.rank ?? RANKS)) return;
    const facts = unlessTooDeep(() => skippedFacts(spans, id, this.#rules)) ?? { id, time: null, model: null };
    this.#listed.set(reason, [...listed, { rank, facts }].sort((a, b) => a.rank - b.rank).slice(0, MOST_LISTED_SKIPS));
  }

  /** Keeps the lowest that the sample has room for, and gives the rank above which no trace can be among them. */
  #cut(): number {
    const { size } = this.#options;
    this.#chosen = this.#chosen.sort((a, b) => a.rank - b.rank).slice(0, size);
    return this.#chosen[size - 1]?.rank ?? RANKS;
  }

  #summary(): TraceSample {
    const cut = this.#cut();
    const chosen = this.#chosen.filter(({ rank }) => this.#isInShard(rank));
    const listed = new Map(
      [...this.#listed].map(([reason, traces]) => [
        reason,
        traces.filter(({ rank }) => rank <= cut && this.#isInShard(rank)).map(({ facts }) => facts),
      ]),
    );
    const sample = { chosen, listed, traces: 0, examined: 0, skipped: new SkipTally(), outsideWindow: 0, checksum: 0 };
    for (const rank of this.#census.ranks()) {
      sample.checksum ^= rank;
      const place = this.#census.placeOf(rank);
      if (place === 'unknown') this.#export.unread.add(SKIPS.noTime);
      else if (place !== 'within') sample.outsideWindow++;
      if (place !== 'within' || !this.#isInShard(rank)) continue;
      sample.traces++;
      if (rank > cut) continue;
      sample.examined++;
      const example = this.#skips[this.#census.outcomeOf(rank) - 2];
      if (example !== undefined) sample.skipped.add(example.skip, example.place);
    }
    return sample;
  }
}

export const takeSample = (source: Export, options: SampleOptions, rules: CaseRules): Promise<TraceSample> =>
  new Sampler(source, options, rules).take();
