import type { ClaudeAccess } from '../claude/access.js';
import type { Case } from '../model/case.js';
import { SourceFinder } from './case-sources.js';
import { type Assignment, Coverage } from './coverage.js';
import type { SourcePassage } from './documents/cut.js';
import type { DropReason } from './draft.js';
import { KnownCases } from './known-cases.js';
import { screenDraft } from './screen.js';
import { PassageSearch } from './search.js';
import { type GeneratedCase, MODEL_WRITTEN, toCase } from './to-case.js';
import { type DraftResult, writeDraft } from './write.js';

/** Documents whose drafts are nearly all dropped must not run up a bill. */
const mostRequestsFor = (cases: number): number => 3 * cases + 10;

const USUAL_CASES = 100;

export interface WritingTask {
  passages: readonly SourcePassage[];
  /** How many cases to add. Without it, a first run writes the usual number, and a later one what the set lacks. */
  wanted?: number;
  model: string;
  existing: readonly Case[];
  /** The ids that earlier runs wrote, whether or not those cases still exist. */
  writtenBefore: readonly string[];
}

export interface WritingOutcome {
  cases: GeneratedCase[];
  /** The most cases that the run set out to add. */
  wanted: number;
  /** Whether it asked only about the documents that had no case. */
  isTopUp: boolean;
  documentsWithoutCase: string[];
  dropped: Partial<Record<DropReason, number>>;
  /** The error of each request that failed. */
  errors: string[];
  /** The drafts that were not in the cache and could not be asked for, in a dry run or without a key. */
  unsent: number;
}

/** Screens drafts in the order of their assignments, so that the result does not depend on which reply came first. */
class DraftCollector {
  readonly cases: GeneratedCase[] = [];
  readonly dropped: WritingOutcome['dropped'] = {};
  readonly errors: string[] = [];
  unsent = 0;
  /** Whether an earlier run wrote cases from these documents. */
  readonly hasRunBefore: boolean = false;
  readonly coverage: Coverage;
  readonly #known: KnownCases;
  readonly #model: string;

  constructor({ passages, existing, writtenBefore, model }: WritingTask, search: PassageSearch) {
    this.coverage = new Coverage(passages);
    this.#known = new KnownCases(writtenBefore);
    this.#model = model;
    const finder = new SourceFinder(passages, search);
    for (const each of existing) {
      const sources = finder.find(each);
      for (const passage of sources.passages) this.coverage.noteTry(passage, each.query);
      for (const file of sources.files) this.coverage.noteCase(file);
      if (sources.files.length > 0 && each.tags.includes(MODEL_WRITTEN)) this.hasRunBefore = true;
      this.#known.add(each);
    }
  }

  take({ passage, kind }: Assignment, written: DraftResult): void {
    const draft = written.ok ? written.value.draft : undefined;
    this.coverage.noteTry(passage, draft?.query);
    if (!written.ok) {
      if (written.code === 'no-key') {
        this.unsent++;
        this.coverage.noteCase(passage.file);
      } else this.errors.push(written.error);
      return;
    }
    if (!draft) {
      // A passage that gives no follow-up may still give a plain question.
      if (kind === 'one-passage' || kind === 'two-passages') this.coverage.close(passage);
      return;
    }
    const candidate = toCase(draft, this.#model);
    const reason = written.value.reason ?? screenDraft(draft) ?? this.#known.screen(candidate);
    if (reason) {
      this.dropped[reason] = (this.dropped[reason] ?? 0) + 1;
      return;
    }
    this.cases.push(candidate);
    this.#known.add(candidate);
    for (const source of draft.kind === 'unanswerable' ? [passage] : draft.passages) {
      if (source !== passage) this.coverage.noteTry(source, draft.query);
      this.coverage.noteCase(source.file);
    }
  }
}

/**
 * Asks for as many drafts as cases are missing, and again for those that were dropped, until there are enough or the
 * passages are used up. After a stop, it returns what it has.
 */
export async function writeCases(
  task: WritingTask,
  { session, stop }: Pick<ClaudeAccess, 'session' | 'stop'>,
  onProgress?: (stage: string, done: number, total: number) => void,
): Promise<WritingOutcome> {
  const { wanted = USUAL_CASES, model } = task;
  const search = new PassageSearch(task.passages);
  const collector = new DraftCollector(task, search);
  const isTopUp = task.wanted === undefined && collector.hasRunBefore;
  if (isTopUp) collector.coverage.keepToNewDocuments();
  while (stop.reason === undefined) {
    const assignments = collector.coverage.next(wanted - collector.cases.length - collector.unsent);
    if (assignments.length === 0) break;
    if (session.usage.requests + collector.errors.length >= mostRequestsFor(wanted)) {
      stop.because('Too few drafts were usable to go on. Check that the documents are ones that users ask about.');
      break;
    }
    let done = collector.cases.length;
    const round = assignments.map(async (assignment) => {
      const reviewer = { session, model, label: assignment.passage.id, repeat: assignment.tries };
      const written = await writeDraft(assignment, search, reviewer);
      onProgress?.('Writing cases', ++done, wanted);
      return { assignment, written };
    });
    for (const { assignment, written } of await Promise.all(round)) collector.take(assignment, written);
  }
  const { cases, dropped, unsent, coverage } = collector;
  const errors = collector.errors.filter((error) => error !== stop.reason);
  return { cases, wanted, isTopUp, documentsWithoutCase: coverage.documentsWithoutCase, dropped, unsent, errors };
}
