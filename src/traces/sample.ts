// The sample is the judgeable traces whose ids hash lowest. Whether a trace is judgeable shows only once all its
// spans are in, and they can lie anywhere. So the first reading counts every trace's spans and gathers the few with
// the lowest ranks. If too few of those can be judged, another reading goes on from there, and lets go of each
// trace as its last span arrives.
import type { TraceFacts } from '../model/case.js';
import { Census, type TimeWindow } from './census.js';
import { type Export, unlessTooDeep } from './export.js';
import { RANKS, rankOf } from './rank.js';
import { findSharedIds } from './shared-ids.js';
import { type Gathered, MOST_SPANS, Shortlist } from './shortlist.js';
import { SkipLog } from './skip-log.js';
import { SKIPS, type Skip, SkipTally } from './skips.js';
import { EMPTY_SPAN, type Span, timeOf } from './span.js';
import { type CaseRules, type Judgeable, toCases, toMappedCases } from './to-case.js';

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
  /** The spans of one skipped trace for each reason that `fields` could put right, the commonest first. */
  unread: Span[][];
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
  /** An outcome in the census is `JUDGEABLE`, or 2 more than a place among its examples. */
  readonly #skips: SkipLog;
  /** The skips of a trace's further exchanges, since the census holds one outcome for each trace. */
  readonly #furtherSkips: { rank: number; place: number }[] = [];
  #hasRepeatedLog = false;

  constructor(source: Export, options: SampleOptions, rules: CaseRules) {
    this.#skips = new SkipLog(rules);
    this.#export = source;
    this.#options = options;
    this.#rules = rules;
    this.#census = new Census(options);
  }

  /** The first reading, which counts every trace. */
  readFirst(): Promise<Shortlist> {
    const { size, mostBytes } = this.#options;
    return this.#gather(0, new Shortlist(RANKS, size * 5 + 500, mostBytes));
  }

  /** After the first reading: the ranks of the ids that a log gives to several exchanges. */
  async sharedIds(): Promise<Set<number>> {
    return this.#hasRepeatedLog ? findSharedIds(this.#export, this.#census) : new Set();
  }

  async take(first: Shortlist): Promise<TraceSample> {
    const { size, mostBytes } = this.#options;
    let shortlist = first;
    await this.#examineAll(shortlist);
    while (shortlist.ceiling < this.#cut()) {
      const reached = shortlist.ceiling;
      // Far enough to fill the sample three times over, at the rate so far.
      const found = this.#chosen.filter(({ rank }) => rank <= reached).length;
      const ceiling = Math.min(this.#cut(), (reached * 3 * (size + 5)) / Math.max(found, 0.1));
      shortlist = await this.#gather(reached, new Shortlist(ceiling, Infinity, mostBytes));
      await this.#examineAll(shortlist);
    }
    return this.#summary();
  }

  /** Reads the export for the traces ranked above `floor`. Those up to the shortlist's ceiling are then whole. */
  async #gather(floor: number, shortlist: Shortlist): Promise<Shortlist> {
    const census = this.#census;
    const isFirst = floor === 0;
    // A module answers from another process, which a reading cannot wait for.
    const examinesAtOnce = !isFirst && this.#rules.mapper === undefined;
    let [lastId, rank] = ['', 0];
    await this.#export.read((id, entry, file, line) => {
      if (id !== lastId) [lastId, rank] = [id, rankOf(id)];
      if (isFirst) census.addSpan(rank, census.hasWindow ? timeOf(entry.start) : undefined);
      if (entry.exchange !== undefined) this.#hasRepeatedLog ||= census.spansOf(rank) > 1;
      if (rank <= floor || rank > shortlist.ceiling || !this.#mayExamine(rank, isFirst)) return;
      const origin = { id, traceId: entry.traceId ?? id, file, line };
      const trace = shortlist.add(unlessTooDeep(() => entry.read()) ?? EMPTY_SPAN, rank, origin);
      if (examinesAtOnce && trace.count === census.spansOf(rank)) this.#record(trace, this.#read(trace), shortlist);
      shortlist.keepWithinLimits();
    });
    return shortlist;
  }

  async #examineAll(shortlist: Shortlist): Promise<void> {
    const { mapper } = this.#rules;
    for (const trace of shortlist.traces) {
      if (trace.rank > shortlist.ceiling || !this.#mayExamine(trace.rank, false)) continue;
      const isMapped = mapper !== undefined && trace.count <= MOST_SPANS;
      const outcomes = isMapped ? await toMappedCases(trace.spans, trace, this.#rules, mapper) : this.#read(trace);
      this.#record(trace, outcomes, shortlist);
    }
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

  #read(trace: Gathered): (Judgeable | Skip)[] {
    if (trace.count > MOST_SPANS) return [SKIPS.tooManySpans];
    return unlessTooDeep(() => toCases(trace.spans, trace, this.#rules)) ?? [SKIPS.brokenRecord];
  }

  #record(trace: Gathered, outcomes: readonly (Judgeable | Skip)[], shortlist: Shortlist): void {
    const { rank } = trace;
    shortlist.remove(trace);
    const cases = outcomes.filter((outcome) => 'case' in outcome);
    const places = outcomes.flatMap((outcome) => ('case' in outcome ? [] : this.#skips.add(outcome, trace)));
    this.#census.setOutcome(rank, cases.length > 0 ? JUDGEABLE : (places.shift() ?? 0) + 2);
    for (const place of places) this.#furtherSkips.push({ rank, place });
    for (const each of cases) this.#chosen.push({ ...each, rank });
    if (cases.length > 0 && this.#chosen.length >= this.#options.size * 1.25) shortlist.lowerTo(this.#cut());
  }

  /** Keeps the lowest that the sample has room for, and gives the rank above which no trace can be among them. */
  #cut(): number {
    const { size } = this.#options;
    this.#chosen = this.#chosen.sort((a, b) => a.rank - b.rank).slice(0, size);
    return this.#chosen[size - 1]?.rank ?? RANKS;
  }

  #summary(): TraceSample {
    const cut = this.#cut();
    const { examples } = this.#skips;
    const isExamined = ({ rank }: { rank: number }) => rank <= cut && this.#isInShard(rank);
    const chosen = this.#chosen.filter(isExamined);
    const furtherSkips = this.#furtherSkips.filter(isExamined);
    const further = chosen.length - new Set(chosen.map(({ rank }) => rank)).size + furtherSkips.length;
    const counts = { traces: further, examined: further, outsideWindow: 0, checksum: 0 };
    const skipped = new SkipTally();
    const tally = (place: number) => {
      const { skip, trace } = examples[place] ?? {};
      if (skip && trace) skipped.add(skip, `${trace.file}:${trace.line}`);
    };
    for (const { place } of furtherSkips) tally(place);
    for (const rank of this.#census.ranks()) {
      counts.checksum ^= rank;
      const place = this.#census.placeOf(rank);
      if (place === 'unknown') this.#export.unread.add(SKIPS.noTime);
      else if (place !== 'within') counts.outsideWindow++;
      if (place !== 'within' || !this.#isInShard(rank)) continue;
      counts.traces++;
      if (rank > cut) continue;
      counts.examined++;
      tally(this.#census.outcomeOf(rank) - 2);
    }
    const listed = new Map(
      examples.map(({ skip, listed }) => [skip.reason, listed.filter(isExamined).map(({ facts }) => facts)]),
    );
    const unread = skipped.entries.flatMap(({ reason }) =>
      examples.filter(({ skip }) => skip.reason === reason && skip.needsMapping).map(({ trace }) => trace.spans),
    );
    return { chosen, skipped, listed, unread, ...counts };
  }
}

export async function takeSample(source: Export, options: SampleOptions, rules: CaseRules): Promise<TraceSample> {
  let sampler = new Sampler(source, options, rules);
  let first = await sampler.readFirst();
  const shared = await sampler.sharedIds();
  if (shared.size > 0) {
    // Each of those exchanges is a trace of its own, so the count begins again.
    source.splitExchanges(shared);
    first.lowerTo(0);
    sampler = new Sampler(source, options, rules);
    first = await sampler.readFirst();
  }
  return sampler.take(first);
}
