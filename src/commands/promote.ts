import { existsSync, statSync } from 'node:fs';
import { extname, join, relative, resolve } from 'node:path';
import { referencedPath } from '../golden/shapes/passages.js';
import { realPath } from '../input/files/read.js';
import { forwardSlashes } from '../io/paths.js';
import type { Case, ReportCase } from '../model/case.js';
import type { Report } from '../model/report.js';
import { flawedTraces } from '../report/audit.js';
import type { RunContext } from '../run/context.js';
import type { Settings } from '../settings/resolve.js';
import { InputError } from '../text/input-error.js';
import { didYouMean } from '../text/nearest.js';
import { excerpt, listSome } from '../text/wording.js';
import { loadGoldenSet, selectCases } from './job/golden-set.js';
import { addCases, checkPromotable, contentOf, type NewCase } from './promote-file.js';
import { readReport } from './read-report.js';

export interface Promotion {
  /** The path of an audit's report.json, or of its folder. */
  report: string;
  /** Without any, every seriously flawed answer is taken. */
  ids: readonly string[];
  to: string | undefined;
}

export interface Promoted {
  file: string;
  /** Case ids. */
  added: string[];
  duplicates: string[];
  warnings: string[];
}

const isFolder = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;

function chosenCases(report: Report, ids: readonly string[], path: string): ReportCase[] {
  if (!report.audit)
    throw new InputError(`${path}: this is not an audit's report. Name one that "faithgate audit" wrote.`);
  if (ids.length === 0) return flawedTraces(report).map(({ traced }) => traced);
  const cases = new Map(report.cases.map((each) => [each.id, each]));
  const problems = ids
    .filter((id) => !cases.has(id))
    .map(
      (id) =>
        `${path}: no answer has the id "${excerpt(id, 80)}".${didYouMean(id, cases.keys()) || ' Copy it from the report.'}`,
    );
  if (problems.length > 0) throw new InputError(problems);
  return [...new Set(ids)].flatMap((id) => cases.get(id) ?? []);
}

/** `--to`, or else the golden set's place: the file that it is, or promoted.yml in its folder. */
function targetOf(to: string | undefined, { golden, cwd }: Settings): string {
  const [place = 'golden', ...others] = to === undefined ? golden : [to];
  const path = resolve(cwd, place);
  if (others.length > 0 || (/[*?{]/.test(place) && !existsSync(path))) {
    throw new InputError(`The golden set is in ${listSome(golden)}. Name the file to add to with --to.`);
  }
  return isFolder(path) || (extname(path) === '' && !existsSync(path)) ? join(path, 'promoted.yml') : path;
}

const traceOf = ({ id, trace }: ReportCase): string => `trace ${id}${trace?.time ? ` of ${trace.time}` : ''}`;

/** No answer goes with it, so the case asks the present system. */
function toNewCase(traced: ReportCase, id: string): NewCase {
  const { query, history, vars, passages, trace } = traced;
  const origin = [traceOf(traced), trace?.model, trace?.url].filter(Boolean).join(', ');
  return {
    id,
    query,
    ...(history?.length ? { history } : {}),
    ...(vars && { vars }),
    passages,
    tags: ['production'],
    origin,
  };
}

function withoutDuplicates(
  chosen: readonly ReportCase[],
  existing: readonly Case[],
): { fresh: NewCase[]; duplicates: string[] } {
  const contents = new Set(existing.map(contentOf));
  // A promoted case is often reworded, to take out a user's name. Its origin still tells that it is there.
  const origins = new Set(existing.map(({ origin }) => origin?.split(', ')[0]));
  const ids = new Set(existing.map(({ id }) => id));
  const [fresh, duplicates]: [NewCase[], string[]] = [[], []];
  for (const traced of chosen) {
    const isThere =
      contents.has(contentOf(traced)) ||
      contents.has(contentOf({ ...traced, passages: undefined })) ||
      (Boolean(traced.trace?.time) && origins.has(traceOf(traced)));
    if (isThere) {
      duplicates.push(traced.id);
      continue;
    }
    let id = traced.id;
    for (let copy = 2; ids.has(id); copy++) id = `${traced.id}-${copy}`;
    ids.add(id);
    contents.add(contentOf(traced));
    fresh.push(toNewCase(traced, id));
  }
  return { fresh, duplicates };
}

/** In a golden file such a passage would read a file of the repository, which users' text must not be able to do. */
const namesFile = ({ passages, history = [] }: ReportCase): boolean =>
  [...passages, ...history.flatMap((turn) => turn.passages ?? [])].some(
    ({ text }) => referencedPath(text) !== undefined,
  );

async function whyNotRun(
  added: readonly string[],
  file: string,
  settings: Settings,
  context: RunContext,
): Promise<string[]> {
  const { cases, problems } = await loadGoldenSet(settings, context);
  const ids = new Set(cases.map(({ id }) => id));
  if (!added.every((id) => ids.has(id))) {
    return [
      `"faithgate run" will not run the new cases. Add ${file} to "golden", and production to "tags" if that is set.`,
    ];
  }
  return problems
    .slice(0, 1)
    .map(
      (problem) =>
        `The new cases need a prompt or a pipeline in "variants" to answer them. For now, "faithgate run" says: ${problem}`,
    );
}

/** Turns audited answers into cases of the golden set. */
export async function promote(asked: Promotion, settings: Settings, context: RunContext): Promise<Promoted> {
  const { cwd, golden, fields = {}, 'case-lists': lists, 'join-rows': joinedBy } = settings;
  const path = isFolder(resolve(cwd, asked.report)) ? join(asked.report, 'report.json') : asked.report;
  const chosen = chosenCases(readReport(path, cwd), asked.ids, path);
  const target = targetOf(asked.to, settings);
  const file = forwardSlashes(relative(cwd, target));
  checkPromotable(file);

  const usable = chosen.filter((each) => !namesFile(each));
  // The target may lie outside the golden set.
  const existing = await selectCases({ ...settings, golden: [...golden, target], tags: [] }, context.workspace);
  // A golden set that does not exist yet, or is empty, is a problem too, but on no line.
  const unreadable = existing.problems.filter((problem) => /^[^\n]*?:\d+: /.test(problem));
  if (unreadable.length > 0)
    throw new InputError([...unreadable, `${file} was left as it is, since duplicates could not be ruled out.`]);
  const { fresh, duplicates } = withoutDuplicates(usable, existing.cases);
  const added = fresh.map(({ id }) => id);
  const warnings = chosen
    .filter(namesFile)
    .map(({ id }) => `${id} was left out: a passage of it is only a file:// path.`);
  if (fresh.length > 0) {
    const workspace = realPath(context.workspace) ?? context.workspace;
    const goldenFile = { name: file, real: realPath(target) ?? target, isNamed: true };
    await addCases(goldenFile, fresh, { fields, lists, join: joinedBy }, workspace);
    warnings.push(...(await whyNotRun(added, file, settings, context)));
  }
  return { file, added, duplicates, warnings };
}
