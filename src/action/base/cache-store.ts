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
import type { BaseStore, WantedBase } from './store.js';

/** One try at restoring a report. */
interface Candidate {
  isOwn: boolean;
  restoreTo(path: CachePath): Promise<Restored>;
}

const ANY_GATE = 'faithgate-base-';
const MOST_DOWNLOADS = 5;
/** Without a list of the entries, each commit has to be asked for. */
const MOST_COMMITS_ASKED = 50;
const FAILED = 'The Actions cache failed, and the log has the cause. Re-run this job.';
const UNVERIFIED = 'Under config-from: base, a cached base counts only if the token can see who saved it.';

/** Keys hold only hashes, so a commit in one can be told from the other parts. Earlier releases' keys have none. */
const COMMIT_IN_KEY = /-([0-9a-f]{40,64})-/;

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
        if (report && wanted.commits.includes(report.origin.commit ?? '') && (isOwn || wanted.isOfSameTest(report))) {
          return report;
        }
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
    const entries = await listEntries(step, ref, this.#gate.followsAnother ? ANY_GATE : own);
    if (entries === 'failed') return [{ isOwn: true, restoreTo: async () => 'failed' }];
    if (entries === 'forbidden' && step.inputs.values['config-from'] === 'base') {
      this.trouble = UNVERIFIED;
      return [];
    }
    if (entries === 'forbidden') return this.#unlistedCandidates(branch, commits);
    // Asking for a key that cannot exist tells an empty cache from one that cannot be read.
    if (entries.length === 0) return [{ isOwn: true, restoreTo: (path) => restoreKey(path, own + randomUUID()) }];

    const ranked = entries.flatMap((entry) => {
      const commit = COMMIT_IN_KEY.exec(entry.key)?.[1];
      const distance = commit === undefined ? commits.length : commits.indexOf(commit);
      const isSameSubject = entry.key.startsWith(this.#subjectPrefix(branch, commit ?? ''));
      return distance < 0 ? [] : { entry, distance, isSameSubject, isOwn: entry.key.startsWith(own) };
    });
    return ranked
      .sort((a, b) => a.distance - b.distance || +b.isSameSubject - +a.isSameSubject || +b.isOwn - +a.isOwn)
      .slice(0, MOST_DOWNLOADS)
      .map(({ entry, isOwn }) => ({ isOwn, restoreTo: (path) => restoreEntry(step, path, ref, entry) }));
  }

  #unlistedCandidates(branch: string, commits: readonly string[]): Candidate[] {
    const own = this.#gatePrefix(branch);
    const byCommit = commits
      .slice(0, MOST_COMMITS_ASKED)
      .flatMap((commit) => [this.#subjectPrefix(branch, commit), `${own}${commit}-`]);
    return [byCommit, [own], ...(this.#gate.followsAnother ? [[ANY_GATE]] : [])].map((prefixes) => ({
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
