import { existsSync } from 'node:fs';
import { extname, join, relative, resolve } from 'node:path';
import { editableFormat } from '../golden/edit/editable-file.js';
import { referencedPath } from '../golden/shapes/passages.js';
import { type LockedFile, waitingFor, withLockedFile } from '../io/locked-file.js';
import { forwardSlashes } from '../io/paths.js';
import type { Case, ReportCase } from '../model/case.js';
import { indexById } from '../model/grouped.js';
import type { Report } from '../model/report.js';
import { findRepeats } from '../promote/duplicates.js';
import { describeTrace, type NewCase, type NewCases, prepareCases } from '../promote/new-cases.js';
import { flawedTraces } from '../report/audit.js';
import type { RunContext } from '../run/context.js';
import type { Settings } from '../settings/resolve.js';
import { InputError, messageOf } from '../text/input-error.js';
import { listSome } from '../text/wording.js';
import { editableFile, isFolder, reportAt, type Writer, withOptionalClaude } from './golden-edits.js';
import { loadGoldenSet, selectCases } from './job/golden-set.js';

export interface Promotion {
  /** The path of an audit's report.json, or of its folder. */
  report: string;
  /** Without any, every answer that the assistant got wrong is taken. */
  ids: readonly string[];
  to: string | undefined;
  keepsDetails: boolean;
}

export interface Promoted extends Omit<NewCases, 'cases'> {
  file: string;
  /** Case ids. */
  added: string[];
  /** The answers that were skipped, each with the case that asks the same. */
  duplicates: { id: string; sameAs: string }[];
  warnings: string[];
  /** Undefined when Claude was not asked. */
  usage: Report['usage'] | undefined;
}

const ANOTHER_FILE = 'Name a new file in the golden set with --to, such as golden/promoted.yml.';

/** The seriously flawed answers, the worst first, those that break a rule, and those refused although the passages had the answer. */
function wrongAnswers(report: Report): string[] {
  const mishandled = report.audit?.gaps?.flatMap(({ cause, cases }) => (cause === 'mishandled' ? cases : [])) ?? [];
  const breaking = report.variants[0]?.cases.flatMap(({ id, breaches }) => (breaches ? id : [])) ?? [];
  return [...flawedTraces(report).map(({ traced }) => traced.id), ...breaking, ...mishandled];
}

function chooseCases({ report: given, ids }: Promotion, cwd: string): ReportCase[] {
  const { path, report } = reportAt(given, ids, cwd);
  if (!report.audit) {
    throw new InputError(`${path}: this is not an audit's report. Name one that "faithgate audit" wrote.`);
  }
  const cases = indexById(report.cases);
  return [...new Set(ids.length > 0 ? ids : wrongAnswers(report))].flatMap((id) => cases.get(id) ?? []);
}

/** `--to`, or else the golden set's place: the file that it is, or promoted.yml in its folder. */
function chooseTarget(to: string | undefined, { golden, cwd }: Settings): string {
  const [place = 'golden', ...others] = to === undefined ? golden : [to];
  const path = resolve(cwd, place);
  if (others.length > 0 || (/[*?{]/.test(place) && !existsSync(path))) {
    throw new InputError(`The golden set is in ${listSome(golden)}. Name the file to add to with --to.`);
  }
  return isFolder(path) || (extname(path) === '' && !existsSync(path)) ? join(path, 'promoted.yml') : path;
}

/** In a golden file such a passage would read a file of the repository, which users' text must not be able to do. */
const namesFile = ({ passages, history = [] }: ReportCase): boolean =>
  [...passages, ...history.flatMap((turn) => turn.passages ?? [])].some(
    ({ text }) => referencedPath(text) !== undefined,
  );

async function existingCases(file: string, settings: Settings, workspace: string): Promise<Case[]> {
  // The target may lie outside the golden set.
  const { cases, problems } = await selectCases(
    { ...settings, golden: [...settings.golden, file], tags: [] },
    workspace,
  );
  // A golden set that does not exist yet, or is empty, is a problem too, but on no line.
  const unreadable = problems.filter((problem) => /^[^\n]*?:\d+: /.test(problem));
  if (unreadable.length === 0) return cases;
  throw new InputError([...unreadable, `${file} was left as it is, since duplicates could not be ruled out.`]);
}

async function withoutDuplicates(chosen: readonly ReportCase[], existing: readonly Case[], writer: Writer | undefined) {
  // A promoted case is often reworded. Its origin still tells that it is there.
  const byOrigin = new Map(existing.map((each) => [each.origin?.split(', ')[0], each]));
  const promotedAs = (traced: ReportCase) => (traced.trace?.time ? byOrigin.get(describeTrace(traced)) : undefined);
  const candidates = chosen.filter((traced) => !promotedAs(traced));
  const reviewer = writer && { ...writer, label: 'of the new questions' };
  const { repeats, error } = await findRepeats(candidates, existing, reviewer);
  const duplicates = chosen.flatMap((traced) => {
    const twin = promotedAs(traced) ?? repeats.get(traced);
    return twin ? { id: traced.id, sameAs: twin.id } : [];
  });
  const warnings = error ? [`Questions were compared by their words alone. ${error}`] : [];
  return { fresh: candidates.filter((traced) => !repeats.has(traced)), duplicates, warnings };
}

async function addCases(
  file: string,
  locked: LockedFile,
  cases: readonly NewCase[],
  settings: Settings,
  workspace: string,
) {
  try {
    locked.replace(await editableFile(file, locked, settings, workspace).withCases(cases));
  } catch (error) {
    throw new InputError(`${file} was left as it is: ${messageOf(error).replace(/\.$/, '')}. ${ANOTHER_FILE}`);
  }
}

async function whyNotRun(added: readonly string[], file: string, settings: Settings, context: RunContext) {
  const { cases, problems, variants } = await loadGoldenSet(settings, context);
  const ids = new Set(cases.map(({ id }) => id));
  if (!added.every((id) => ids.has(id))) {
    return [
      `"faithgate run" will not run the new cases. Add ${file} to "golden", and production to "tags" if that is set.`,
    ];
  }
  if (variants.length > 0 && variants.every(({ kind }) => kind === 'recorded')) {
    return ['The new cases need a prompt or a pipeline to answer them, or answers that you record.'];
  }
  return problems.slice(0, 1).map((problem) => `The new cases cannot be run yet. ${problem}`);
}

/** Turns audited answers into cases of the golden set. The file is locked throughout, so that two runs add no case twice. */
export async function promote(asked: Promotion, settings: Settings, context: RunContext): Promise<Promoted> {
  const chosen = chooseCases(asked, settings.cwd);
  const target = chooseTarget(asked.to, settings);
  const file = forwardSlashes(relative(settings.cwd, target));
  if (!editableFormat(file)) {
    throw new InputError(`${file}: promote adds to YAML, JSON and JSON Lines files only. ${ANOTHER_FILE}`);
  }
  const usable = chosen.filter((each) => !namesFile(each));
  const leftOut = chosen
    .filter(namesFile)
    .map(({ id }) => `${id} was left out: a passage of it is only a file:// path.`);

  async function addNewCases(locked: LockedFile, writer: Writer | undefined): Promise<Promoted> {
    const existing = await existingCases(file, settings, context.workspace);
    const { fresh, duplicates, warnings } = await withoutDuplicates(usable, existing, writer);
    const takenIds = existing.map(({ id }) => id);
    const { cases, ...made } = await prepareCases(fresh, {
      reviewer: writer,
      keepsDetails: asked.keepsDetails,
      takenIds,
    });
    const added = cases.map(({ id }) => id);
    if (cases.length > 0) {
      await addCases(file, locked, cases, settings, context.workspace);
      warnings.push(...(await whyNotRun(added, file, settings, context)));
    }
    return { ...made, file, added, duplicates, warnings: [...leftOut, ...warnings], usage: writer?.session.usage };
  }
  return withOptionalClaude(settings, context, (writer) =>
    withLockedFile(target, (locked) => addNewCases(locked, writer), waitingFor(file, context)),
  );
}
