import { randomUUID } from 'node:crypto';
import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { readReport } from '../../commands/read-report.js';
import { jsonPieces } from '../../io/json-pieces.js';
import { writePieces } from '../../io/write-file.js';
import type { Report } from '../../model/report.js';
import { messageOf } from '../../text/input-error.js';
import {
  type CachePath,
  keyPart,
  type Restored,
  restoreFirst,
  restoreKey,
  save,
  whyUnreadable,
} from '../actions-cache.js';
import { listEntries, restoreEntry } from '../branch-entries.js';
import { baseBranches } from '../event.js';
import type { GateIdentity } from '../gate-identity.js';
import { type Step, temporaryFolder } from '../step.js';
import { type BaseStore, isBaseOf, type WantedBase } from './store.js';

/** One try at restoring a report. */
interface Candidate {
  isOwn: boolean;
  restoreTo(path: CachePath): Promise<Restored>;
}

const ANY_GATE = 'faithgate-base-';
const MOST_DOWNLOADS = 20;
/** Without a list of the entries, each commit has to be asked for. */
const MOST_COMMITS_ASKED = 50;
const FAILED = 'The Actions cache failed, and the log has the cause. Re-run this job.';
const UNVERIFIED = 'Under config-from: base, a cached base counts only if the token can see who saved it.';

/** The gate, the commit and the subject. Earlier releases' keys have no commit, and do not match. */
const KEY_PARTS = /-(\w+)-([0-9a-f]{40,64})-(\w+)-/;

const newPath = (): CachePath => ({ folder: mkdtempSync(join(temporaryFolder(), 'base-')), name: 'base-report.json' });

/** Reports in the Actions cache, under the key `faithgate-base-GATE-COMMIT-SUBJECT-RANDOM`. */
export class CacheStore implements BaseStore {
  trouble?: string;
  readonly #step: Step;
  readonly #gate: GateIdentity;

  constructor(step: Step, gate: GateIdentity) {
    this.#step = step;
    this.#gate = gate;
  }

  async find(wanted: WantedBase): Promise<Report | undefined> {
    this.trouble ??= whyUnreadable();
    for (const branch of this.trouble ? [] : baseBranches(this.#step.event)) {
      for (const { isOwn, restoreTo } of await this.#candidates(branch, wanted.commits)) {
        const path = newPath();
        const restored = await restoreTo(path);
        if (restored === 'failed') this.trouble = FAILED;
        if (this.trouble) return undefined;
        const report = restored === 'hit' ? this.#open(path) : undefined;
        if (report && isBaseOf(this.#gate, report, wanted, isOwn)) return report;
      }
    }
    return undefined;
  }

  /** Resolves to whether the report was saved. */
  async save(report: Report, branch: string): Promise<boolean> {
    const path = newPath();
    writePieces(join(path.folder, path.name), jsonPieces(report));
    return save(path, this.#subjectPrefix(branch, report.origin.commit ?? ''), this.#step.runner);
  }

  async #candidates(branch: string, commits: readonly string[]): Promise<Candidate[]> {
    const [step, ref, own] = [this.#step, `refs/heads/${branch}`, this.#gatePrefix(branch)];
    const entries = await listEntries(step, ref, this.#gate.follows ? ANY_GATE : own);
    if (entries === 'failed') return [{ isOwn: true, restoreTo: async () => 'failed' }];
    if (entries === 'forbidden' && step.inputs.values['config-from'] === 'base') {
      this.trouble = UNVERIFIED;
      return [];
    }
    if (entries === 'forbidden') return this.#unlistedCandidates(branch, commits);
    // Asking for a key that cannot exist tells an empty cache from one that cannot be read.
    if (entries.length === 0) return [{ isOwn: true, restoreTo: (path) => restoreKey(path, own + randomUUID()) }];

    const ranked = entries
      .flatMap((entry) => {
        const [, gate, commit, subject] = KEY_PARTS.exec(entry.key) ?? [];
        const distance = commit === undefined ? commits.length : commits.indexOf(commit);
        const series = commit === undefined ? entry.key : `${gate}-${subject}`;
        const isSameSubject = subject === keyPart(this.#gate.subject);
        return distance < 0 ? [] : { entry, series, distance, isSameSubject, isOwn: entry.key.startsWith(own) };
      })
      .sort((a, b) => +b.isOwn - +a.isOwn || +b.isSameSubject - +a.isSameSubject || a.distance - b.distance);
    // A gate whose nearest report is not the one has no further one that is.
    return ranked
      .filter((each) => each === ranked.find(({ series }) => series === each.series))
      .slice(0, MOST_DOWNLOADS)
      .map(({ entry, isOwn }) => ({ isOwn, restoreTo: (path) => restoreEntry(step, path, ref, entry) }));
  }

  #unlistedCandidates(branch: string, commits: readonly string[]): Candidate[] {
    const own = this.#gatePrefix(branch);
    const asked = commits.slice(0, MOST_COMMITS_ASKED);
    const tries = [
      asked.map((commit) => this.#subjectPrefix(branch, commit)),
      asked.map((commit) => `${own}${commit}-`),
      [own],
      ...(this.#gate.follows ? [[ANY_GATE]] : []),
    ];
    return tries.map((prefixes) => ({
      isOwn: !prefixes.includes(ANY_GATE),
      restoreTo: (path) => restoreFirst(path, prefixes),
    }));
  }

  #open({ folder, name }: CachePath): Report | undefined {
    try {
      return readReport(name, folder);
    } catch (error) {
      this.#step.runner.warn(`A base in the Actions cache cannot be read (${messageOf(error)})`);
      return undefined;
    }
  }

  #gatePrefix(branch: string): string {
    return `${ANY_GATE}${keyPart([this.#gate.key, branch])}-`;
  }

  #subjectPrefix(branch: string, commit: string): string {
    return `${this.#gatePrefix(branch)}${commit}-${keyPart(this.#gate.subject)}-`;
  }
}
