import { mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readReport } from '../../commands/read-report.js';
import type { Report } from '../../model/report.js';
import { messageOf } from '../../text/input-error.js';
import { BRANCH_EVENTS, baseBranches } from '../event.js';
import type { GateIdentity } from '../gate-identity.js';
import { type Api, describeFailure, isForbidden } from '../github.js';
import { type Step, temporaryFolder } from '../step.js';
import { type BaseStore, isBaseOf, type WantedBase } from './store.js';

const MOST_RUNS = 5;
const OWN_ARTIFACT = /^faithgate/i;
/** A gate that shares its `out` with a later one leaves report.NAME.json. */
const REPORT_FILE = /(^|\/)report(\.[^/]+)?\.json$/;

/**
 * Reports that the workflow uploaded on the base branch, in artifacts whose names start with "faithgate". GitHub keeps
 * those for 90 days where the cache keeps an unused entry for seven, and any run may read them, whatever its branch.
 */
export class ArtifactStore implements BaseStore {
  trouble?: string;
  readonly #step: Step;
  readonly #gate: GateIdentity;

  constructor(step: Step, gate: GateIdentity) {
    this.#step = step;
    this.#gate = gate;
  }

  async find(wanted: WantedBase): Promise<Report | undefined> {
    if (this.trouble) return undefined;
    try {
      return await this.#step.github?.ask(async (api) => {
        for (const run_id of await this.#runsAt(api, wanted.commits)) {
          const report = this.#choose(await this.#reportsOf(api, run_id), wanted);
          if (report) return report;
        }
        return undefined;
      });
    } catch (error) {
      this.trouble = isForbidden(error)
        ? 'To use the report that the workflow uploaded there, the job needs "permissions: actions: read".'
        : `The workflow's artifacts could not be read (${describeFailure(error)}). Re-run this job.`;
      return undefined;
    }
  }

  /** The base branch's own runs, the nearest first. A pull request's run can have the same branch name, and is no base. */
  async #runsAt({ octokit, repo }: Api, commits: readonly string[]): Promise<number[]> {
    const { workflow: workflow_id } = this.#step.event;
    if (workflow_id === undefined) return [];
    const lists = baseBranches(this.#step.event).map((branch) =>
      octokit.rest.actions.listWorkflowRuns({ ...repo, workflow_id, branch, per_page: 100 }),
    );
    return (await Promise.all(lists))
      .flatMap(({ data }) => data.workflow_runs)
      .filter(({ event, head_sha }) => BRANCH_EVENTS.includes(event) && commits.includes(head_sha))
      .sort((a, b) => commits.indexOf(a.head_sha) - commits.indexOf(b.head_sha))
      .slice(0, MOST_RUNS)
      .map(({ id }) => id);
  }

  async #reportsOf({ octokit, repo }: Api, run_id: number): Promise<Report[]> {
    const { actions } = octokit.rest;
    const artifacts = await octokit.paginate(actions.listWorkflowRunArtifacts, { ...repo, run_id, per_page: 100 });
    const reports: Report[] = [];
    for (const { id, name, expired } of artifacts) {
      if (expired || !OWN_ARTIFACT.test(name)) continue;
      const { data } = await actions.downloadArtifact({ ...repo, artifact_id: id, archive_format: 'zip' });
      if (data instanceof ArrayBuffer) reports.push(...(await this.#unpack(name, new Uint8Array(data))));
    }
    return reports;
  }

  async #unpack(artifact: string, zip: Uint8Array): Promise<Report[]> {
    const { unzipSync } = await import('fflate');
    const folder = mkdtempSync(join(temporaryFolder(), 'artifact-'));
    try {
      return Object.values(unzipSync(zip, { filter: ({ name }) => REPORT_FILE.test(name) })).map((bytes) => {
        writeFileSync(join(folder, 'report.json'), bytes);
        return readReport('report.json', folder);
      });
    } catch (error) {
      this.#step.runner.debug(`The artifact ${artifact} is no base: ${messageOf(error)}`);
      return [];
    }
  }

  #choose(reports: readonly Report[], wanted: WantedBase): Report | undefined {
    const gate = this.#gate;
    const named = reports.filter(({ name }) => name === gate.name);
    const seemsOwn = (report: Report) => !gate.follows && named.length === 1 && named[0] === report;
    const usable = [...named, ...reports].filter((each) => isBaseOf(gate, each, wanted, seemsOwn(each)));
    return usable.find(wanted.isOfSameTest) ?? usable[0];
  }
}
