import type { RunData } from '../../gate/assemble.js';
import { isComplete } from '../../gate/decide.js';
import type { Report } from '../../model/report.js';
import type { Base } from '../../run/context.js';
import { InputError, messageOf } from '../../text/input-error.js';
import { whyUnwritable } from '../actions-cache.js';
import type { GateIdentity } from '../gate-identity.js';
import { describeFailure } from '../github.js';
import type { Step } from '../step.js';
import { ArtifactStore } from './artifact-store.js';
import { CacheStore } from './cache-store.js';
import { findBaseCommit, listAncestors } from './commit.js';
import type { BaseStore, WantedBase } from './store.js';

const casesOf = ({ selection: { golden, tags } }: Pick<Report, 'selection'>): string => JSON.stringify([golden, tags]);

const isOfSameTest = (report: Report, run: RunData): boolean =>
  casesOf(report) === casesOf(run) &&
  run.runs.every(({ name, gated }) => !gated || report.variants.some((variant) => variant.name === name));

/** `base-report: auto`: a branch's runs leave their reports on GitHub, and a pull request fetches its base commit's. */
export class AutoBase {
  readonly #step: Step;
  readonly #cache: CacheStore;
  readonly #stores: readonly BaseStore[];

  constructor(step: Step, gate: GateIdentity) {
    this.#step = step;
    this.#cache = new CacheStore(step, gate);
    this.#stores = [this.#cache, new ArtifactStore(step, gate)];
  }

  readonly find = async (run: RunData): Promise<Base | null> => {
    const { baseBranch } = this.#step.event;
    if (baseBranch === undefined) return null;
    return this.#search(baseBranch, run).catch((error) => {
      if (error instanceof InputError) throw error;
      return { missing: `GitHub did not say which commit the base is (${describeFailure(error)}). Re-run this job.` };
    });
  };

  async #search(baseBranch: string, run: RunData): Promise<Base> {
    const commit = await findBaseCommit(this.#step);
    const stored = (commits: string[]) => this.#stored({ commits, isOfSameTest: (each) => isOfSameTest(each, run) });
    const report = commit && ((await stored([commit])) ?? (await stored(await listAncestors(this.#step, commit))));
    if (report) return { report };
    const troubles = this.#stores.flatMap(({ trouble }) => trouble ?? []);
    return {
      missing: [`There is no report from ${baseBranch} yet.`, ...troubles, `Run this workflow on ${baseBranch}.`].join(
        ' ',
      ),
    };
  }

  /** Saves a branch's report for its pull requests. The verdict is out by now, and does not depend on this. */
  async keep(report: Report): Promise<void> {
    const { event, runner } = this.#step;
    if (event.branch === undefined || !isComplete(report) || report.audit) return;
    const problem =
      whyUnwritable() ??
      (await this.#cache.save(report, event.branch).then(
        (isSaved) => (isSaved ? undefined : 'The Actions cache did not take it, and the log has the cause.'),
        (error) => `${messageOf(error)}.`,
      ));
    if (problem === undefined) return;
    const message = `This run's report was not saved as the base for pull requests. ${problem} They can use it only if the workflow uploads report.json, in an artifact named faithgate.`;
    runner.warn(message);
    runner.summarise(`\n> [!WARNING]\n> ${message}\n`);
  }

  async #stored(wanted: WantedBase): Promise<Report | undefined> {
    for (const store of this.#stores) {
      const report = await store.find(wanted);
      if (report) return report;
    }
    return undefined;
  }
}
