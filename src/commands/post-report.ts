import { lstatSync } from 'node:fs';
import { resolve } from 'node:path';
import * as z from 'zod';
import { readJsonFile } from '../io/read-json.js';
import { type Report, reportSchema } from '../model/report.js';
import { turnsIn, withWholeHistories } from '../model/shared-history.js';
import { InputError } from '../text/input-error.js';

const MOST_MEGABYTES = 50;
const MOST_MILLIONS_OF_TURNS = 2;

function parsed(file: string): unknown {
  try {
    return readJsonFile(file);
  } catch {
    return undefined;
  }
}

/** Opens the report that a fork's run uploaded. No error repeats anything of it, since a stranger wrote it. */
export function readForkReport(path: string, cwd: string): Report {
  const file = resolve(cwd, path);
  const refuse = (problem: string) => new InputError(`post: ${path} ${problem}`);
  // A link could lead to any file of this runner, which has the secrets.
  const entry = lstatSync(file, { throwIfNoEntry: false });
  if (!entry?.isFile()) {
    throw refuse(
      "is not there, or is not a plain file. The fork's run must get as far as a report, and upload it: see its log.",
    );
  }
  if (entry.size > MOST_MEGABYTES * 1e6) {
    throw refuse(`is over ${MOST_MEGABYTES} MB, the limit for a fork's report. Split the set between several gates.`);
  }
  // Parsing lists every fault, and a file can be made of millions. Validating stops at the first.
  const json = parsed(file);
  if (!z.validate(reportSchema, json)) {
    throw refuse('is not a report that this faithgate can read. Use the same version in both workflows.');
  }
  const report = reportSchema.parse(json);
  if (report.shard || report.estimate || report.audit) {
    throw refuse('is the report of a shard, a dry run or an audit. Give it that of the whole gate, merged if need be.');
  }
  if (turnsIn(report.cases) > MOST_MILLIONS_OF_TURNS * 1e6) {
    throw refuse(
      `has over ${MOST_MILLIONS_OF_TURNS} million turns of history, the limit for a fork's report. Split its conversations.`,
    );
  }
  return { ...report, cases: withWholeHistories(report.cases) };
}
