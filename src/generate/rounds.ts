import type { ClaudeAccess } from '../claude/access.js';
import type { Case } from '../model/case.js';
import { type Assignment, Coverage } from './coverage.js';
import type { SourcePassage } from './documents/cut.js';
import type { DropReason } from './draft.js';
import { KnownCases } from './known-cases.js';
import { screenDraft } from './screen.js';
import { PassageSearch } from './search.js';
import { type GeneratedCase, toCase } from './to-case.js';
import { type DraftResult, writeDraft } from './write.js';

/** Documents whose drafts are nearly all dropped must not run up a bill. */
const mostRequestsFor = (cases: number): number => 3 * cases + 10;

export interface WritingTask {
  passages: readonly SourcePassage[];
  /** How many cases to add. */
  wanted: number;
  model: string;
  existing: readonly Case[];
  /** The ids that earlier runs wrote, whether or not those cases still exist. */
  writtenBefore: readonly string[];
}

export interface WritingOutcome {
  cases: GeneratedCase[];
  dropped: Partial<Record<DropReason, number>>;
  /** The error of each request that failed. */
  errors: string[];
  /** The drafts that were not in the cache and could not be asked for, in a dry run or without a key. */
  unsent: number;
}

/** Screens drafts in the order of their assignments, so that the result does not depend on which reply came first. */
class DraftCollector implements WritingOutcome {
  readonly cases: GeneratedCase[] = [];
  readonly dropped: WritingOutcome['dropped'] = {};
  readonly errors: string[] = [];
  unsent = 0;
  readonly coverage: Coverage;
  readonly #known: KnownCases;
  readonly #model: string;

  constructor({ passages, existing, writtenBefore, model }: WritingTask) {
    this.coverage = new Coverage(passages);
    this.#known = new KnownCases(writtenBefore);
    this.#model = model;
    for (const each of existing) {
      this.coverage.add(each);
      this.#known.add(each);
    }
  }

  take({ passage, kind }: Assignment, written: DraftResult): void {
    const draft = written.ok ? written.value.draft : undefined;
    this.coverage.use([passage], draft?.query);
    if (!written.ok) {
      if (written.needsKey) this.unsent++;
      else this.errors.push(written.error);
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
    const partners = draft.kind === 'unanswerable' ? [] : draft.passages.filter((other) => other !== passage);
    this.coverage.use(partners, draft.query);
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
  const { wanted, model } = task;
  const search = new PassageSearch(task.passages);
  const collector = new DraftCollector(task);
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
  const { cases, dropped, errors, unsent } = collector;
  return { cases, dropped, unsent, errors: errors.filter((error) => error !== stop.reason) };
}
