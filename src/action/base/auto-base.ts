import { canBeBase } from '../../gate/decide.js';
import type { Report } from '../../model/report.js';
import type { Base, BaseRequest } from '../../run/context.js';
import { InputError, messageOf } from '../../text/input-error.js';
import { whyUnwritable } from '../actions-cache.js';
import type { GateIdentity } from '../gate-identity.js';
import { describeFailure, httpStatus } from '../github.js';
import type { Step } from '../step.js';
import { ArtifactStore } from './artifact-store.js';
import { CacheStore } from './cache-store.js';
import { findBaseCommit, listAncestors } from './commit.js';
import { makeBaseAt } from './made-base.js';
import type { BaseStore } from './store.js';

const OWN_BRANCH: Base = {
  missing: 'This run is not of a pull request or a base branch. Add the pull_request trigger to compare changes.',
  code: 'own-branch',
};

const selectionKey = ({ selection: { golden, tags } }: Pick<Report, 'selection'>): string =>
  JSON.stringify([golden, tags]);

const isOfSameTest = (report: Report, run: BaseRequest): boolean =>
  selectionKey(report) === selectionKey(run) &&
  run.runs.every(({ name, gated }) => !gated || report.variants.some((variant) => variant.name === name));

const canBeMade = ({ runs }: BaseRequest): boolean => runs.some(({ gated, source }) => gated && !source.retrieves);

/** `base-report: auto`: a branch's runs leave their reports on GitHub, and a pull request fetches its base commit's. */
export class AutoBase {
  readonly #step: Step;
  readonly #isBaseRun: boolean;
  readonly #cache: CacheStore;
  readonly #stores: readonly BaseStore[];

  constructor(step: Step, gate: GateIdentity, { isBaseRun }: { isBaseRun: boolean }) {
    this.#step = step;
    this.#isBaseRun = isBaseRun;
    this.#cache = new CacheStore(step, gate);
    this.#stores = [this.#cache, new ArtifactStore(step, gate)];
  }

  readonly find = async (request: BaseRequest): Promise<Base | null> => {
    const { baseBranch } = this.#step.event;
    try {
      if (baseBranch !== undefined) return await this.#forChange(baseBranch, request);
      if (this.#isBaseRun) return await this.#previous(request);
      return request.needsBase ? OWN_BRANCH : null;
    } catch (error) {
      if (error instanceof InputError || httpStatus(error) === undefined) throw error;
      const missing = `GitHub did not say which commit the base is (${describeFailure(error)}). Re-run this job.`;
      return baseBranch === undefined ? null : { missing };
    }
  };

  /** Saves a branch's report for its pull requests. The verdict is out by now, and does not depend on this. */
  async keep(report: Report): Promise<void> {
    const { event, runner } = this.#step;
    if (event.branch === undefined || !canBeBase(report) || report.audit) return;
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

  /** The base commit's own report, stored or else made; failing that, its nearest ancestor's. */
  async #forChange(branch: string, request: BaseRequest): Promise<Base | null> {
    const commit = await findBaseCommit(this.#step);
    if (commit === undefined) return { missing: `This ${this.#step.event.name} event names no base commit.` };
    const exact = await this.#stored([commit], request);
    if (exact) return exact;
    const madeFirst = canBeMade(request) ? await makeBaseAt(this.#step, commit, request) : undefined;
    if (madeFirst && 'report' in madeFirst) return madeFirst;
    const nearest = await this.#stored(await listAncestors(this.#step, commit), request);
    if (nearest) return nearest;
    const made = madeFirst === undefined ? await makeBaseAt(this.#step, commit, request) : madeFirst;
    if (!made || 'report' in made || made.code) return made;

    const missing = [
      made.missing,
      `No run on ${branch} has left a report for ${commit.slice(0, 7)} or an earlier commit.`,
      `Give this workflow the trigger "push: branches: [${branch}]", or start it on ${branch}. Then re-run this job, or update this branch if ${branch} has moved on.`,
      ...this.#stores.flatMap(({ trouble }) => trouble ?? []),
    ];
    return { ...made, missing: missing.join(' ') };
  }

  /** What a base branch's run carries on from. A push is held against the commits before it, in a re-run too. */
  async #previous(request: BaseRequest): Promise<Base | null> {
    const { name, commit = '', before } = this.#step.event;
    const start = name === 'push' ? before : commit;
    const exact = start === undefined ? undefined : await this.#stored([start], request);
    if (exact) return exact;
    const earlier = (await listAncestors(this.#step, commit)).slice(1);
    return (await this.#stored(earlier, request)) ?? null;
  }

  async #stored(commits: readonly string[], request: BaseRequest): Promise<{ report: Report } | undefined> {
    for (const store of this.#stores) {
      const report = await store.find({ commits, isOfSameTest: (each) => isOfSameTest(each, request) });
      if (report) return { report };
    }
    return undefined;
  }
}
