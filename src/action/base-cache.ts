import { randomUUID } from 'node:crypto';
import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { readReport } from '../commands/read-report.js';
import type { RunData } from '../gate/assemble.js';
import { isComplete } from '../gate/decide.js';
import { jsonPieces } from '../io/json-pieces.js';
import { writePieces } from '../io/write-file.js';
import type { Report } from '../model/report.js';
import type { Base } from '../run/context.js';
import { messageOf } from '../text/input-error.js';
import {
  type CachePath,
  hasActionsCache,
  keyPart,
  type Restored,
  restore,
  restoreKey,
  save,
  whyUnreadable,
} from './actions-cache.js';
import { type Entry, type Listing, listEntries, restoreEntry } from './branch-entries.js';
import type { Step } from './step.js';

type Kind = Pick<Report, 'judge' | 'selection'>;

/** One try at restoring a report. Another gate's counts only if it is of the same cases and variants. */
interface Candidate {
  isOwn: boolean;
  restoreTo(path: CachePath): Promise<Restored>;
}

const ANY_GATE = 'faithgate-base-';
const MOST_CANDIDATES = 5;
/** A report that is this much older than the newest is of a branch that has moved on, however well it matches. */
const STALE_MS = 86_400_000;

// Stored bases have these parts in their keys, so what goes into them must not change.
const casesPart = ({ selection: { golden, tags } }: Kind): string => keyPart({ golden, tags });
const kindPart = ({ judge, selection: { golden, tags } }: Kind): string => keyPart([judge, { golden, tags }]);

const isOfSameTest = (report: Report, run: RunData): boolean =>
  casesPart(report) === casesPart(run) &&
  run.runs.every(({ name, gated }) => !gated || report.variants.some((variant) => variant.name === name));

/** The same judge and cases first, then the same cases, then the rest; the newest first within each. */
function bestFirst(entries: readonly Entry[], run: Kind): Entry[] {
  const newest = entries[0]?.savedAt ?? 0;
  const [kind, cases] = [kindPart(run), casesPart(run)];
  const rank = ({ key, savedAt }: Entry) =>
    newest - savedAt > STALE_MS ? 3 : key.includes(kind) ? 0 : key.includes(cases) ? 1 : 2;
  return entries.toSorted((a, b) => rank(a) - rank(b)).slice(0, MOST_CANDIDATES);
}

/** `base-report: auto`: branch runs leave their report in the Actions cache, and pull requests fetch their base's. */
export class BaseCache {
  readonly #step: Step;
  readonly #gateKey: string;
  readonly #temporary: string;
  #listing: Listing = 'forbidden';
  #takesAnyGate = false;

  constructor(step: Step, gateKey: string, temporary: string) {
    this.#step = step;
    this.#gateKey = gateKey;
    this.#temporary = temporary;
  }

  /**
   * Learns which reports the base branch saved, where the token may ask. `post` runs in another workflow than the gate,
   * so it cannot always know the gate's key, and looks at every gate's.
   */
  async list({ anyGate }: { anyGate: boolean }): Promise<void> {
    const branch = this.#step.event.baseBranch;
    if (branch === undefined || whyUnreadable()) return;
    this.#takesAnyGate = anyGate;
    this.#listing = await listEntries(this.#step, `refs/heads/${branch}`, anyGate ? ANY_GATE : this.#prefix(branch));
    if (this.#listing === 'forbidden' && this.#step.inputs.values['config-from'] === 'base' && !anyGate) {
      this.#step.runner.warn(
        `The token cannot list caches, so nothing shows that ${branch} itself saved the base. Add "actions: read" to the job's permissions.`,
      );
    }
  }

  /** Hands over a base of any judge or selection: the first is judged again, and the comment lists the second. */
  readonly find = async (run: RunData): Promise<Base | null> => {
    const branch = this.#step.event.baseBranch;
    if (branch === undefined) return null;
    const why = whyUnreadable();
    if (why) return { missing: `${why} Set base-report to the path of the base branch's report.json.` };

    const failed = `The Actions cache failed: it cannot be read, so there is no report from ${branch} to compare with. The log has the cause. Re-run this job.`;
    const how = `Run this workflow on ${branch} (on push, and on a schedule, since the Actions cache drops what is unused for seven days), then re-run this job.`;
    if (this.#listing === 'failed') return { missing: failed };
    let missing = `There is no report from ${branch} yet. ${how}`;
    for (const { isOwn, restoreTo } of this.#candidates(branch, run, this.#listing)) {
      const path = this.#newPath();
      const restored = await restoreTo(path);
      if (restored === 'failed') return { missing: failed };
      if (restored === 'miss') continue;
      try {
        const report = readReport(path.name, path.folder);
        if (isOwn || isOfSameTest(report, run)) return { report };
      } catch (error) {
        this.#step.runner.debug(messageOf(error));
        missing = `The report from ${branch} cannot be read. ${how}`;
      }
    }
    return { missing };
  };

  /** The verdict is out by now, so trouble here is only a warning. */
  async keep(report: Report): Promise<void> {
    const { event, runner } = this.#step;
    if (event.branch === undefined || !isComplete(report) || report.audit || !hasActionsCache()) return;
    try {
      const path = this.#newPath();
      writePieces(join(path.folder, path.name), jsonPieces(report));
      await save(path, `${this.#prefix(event.branch)}${kindPart(report)}-${casesPart(report)}-`, runner);
    } catch (error) {
      runner.warn(`Could not keep this report as the base: ${messageOf(error)}`);
    }
  }

  #candidates(branch: string, run: Kind, listing: Exclude<Listing, 'failed'>): Candidate[] {
    const step = this.#step;
    const gate = this.#prefix(branch);
    if (listing === 'forbidden') {
      return [`${gate}${kindPart(run)}-`, gate, ...(this.#takesAnyGate ? [ANY_GATE] : [])].map((prefix) => ({
        isOwn: prefix !== ANY_GATE,
        restoreTo: (path) => restore(path, [prefix], step.runner),
      }));
    }
    // Asking for a key that cannot exist tells an empty cache from one that cannot be read.
    if (listing.length === 0) return [{ isOwn: true, restoreTo: (path) => restoreKey(path, gate + randomUUID()) }];
    const own = listing.filter(({ key }) => key.startsWith(gate));
    return bestFirst(own.length > 0 ? own : listing, run).map((entry) => ({
      isOwn: own.length > 0,
      restoreTo: (path) => restoreEntry(step, path, `refs/heads/${branch}`, entry),
    }));
  }

  #newPath(): CachePath {
    return { folder: mkdtempSync(join(this.#temporary, 'base-')), name: 'base-report.json' };
  }

  #prefix(branch: string): string {
    return `${ANY_GATE}${keyPart([this.#gateKey, branch])}-`;
  }
}
