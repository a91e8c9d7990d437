import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { readReport } from '../commands/read-report.js';
import { isComplete } from '../gate/decide.js';
import { jsonPieces } from '../io/json-pieces.js';
import { writePieces } from '../io/write-file.js';
import type { Report } from '../model/report.js';
import type { Base } from '../run/context.js';
import { messageOf } from '../text/input-error.js';
import type { Log } from '../text/log.js';
import { hasActionsCache, keyPart, type Parcel, restore, save } from './actions-cache.js';
import type { Event } from './event.js';

type Kind = Pick<Report, 'judge' | 'selection'>;

/** `base-report: auto`: branch runs leave their report in the Actions cache, and pull requests fetch their base's. */
export class BaseCache {
  readonly #event: Event;
  readonly #gateKey: string;
  readonly #temporary: string;
  readonly #log: Log;

  constructor(event: Event, gateKey: string, temporary: string, log: Log) {
    this.#event = event;
    this.#gateKey = gateKey;
    this.#temporary = temporary;
    this.#log = log;
  }

  readonly find = async (run: Kind): Promise<Base | null> => {
    const branch = this.#event.baseBranch;
    if (branch === undefined) return null;
    if (!hasActionsCache())
      return {
        missing: "This runner has no Actions cache. Set base-report to the path of the base branch's report.json.",
      };

    const how = `Run this workflow on ${branch} (on push, and on a schedule, since the Actions cache drops what is unused for seven days), then re-run this job.`;
    const parcel = this.#parcel();
    // The wider prefix finds another judge's or selection's report, only so that the reader can be told why it will not do.
    const restored = await restore(parcel, this.#prefixes(branch, run), this.#log);
    if (restored === 'failed')
      return { missing: `The Actions cache failed to supply the report from ${branch}. Re-run this job.` };
    if (restored === 'miss') return { missing: `There is no report from ${branch} yet. ${how}` };
    try {
      const report = readReport(parcel.name, parcel.folder);
      if (keyPart(report.selection) === keyPart(run.selection)) return { report };
      return {
        missing: `The report from ${branch} is of another selection of cases ("golden" or "tags" differ). Change the selection on ${branch} first.`,
      };
    } catch (error) {
      this.#log.debug(messageOf(error));
      return { missing: `The report from ${branch} cannot be read. ${how}` };
    }
  };

  async keep(report: Report): Promise<void> {
    const { branch } = this.#event;
    if (branch === undefined || !isComplete(report) || !hasActionsCache()) return;
    const parcel = this.#parcel();
    writePieces(join(parcel.folder, parcel.name), jsonPieces(report));
    await save(parcel, this.#prefixes(branch, report)[0], this.#log);
  }

  #parcel(): Parcel {
    return { folder: mkdtempSync(join(this.#temporary, 'base-')), name: 'base-report.json' };
  }

  #prefixes(branch: string, { judge, selection }: Kind): [string, string] {
    const gate = `faithgate-base-${keyPart([this.#gateKey, branch])}-`;
    return [`${gate}${keyPart([judge, selection])}-`, gate];
  }
}
