import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Rewording } from '../golden/edit/editable-file.js';
import { type LockedFile, waitingFor, withLockedFile } from '../io/locked-file.js';
import { allOf, type Result, succeeded } from '../model/attempt.js';
import type { Case, ReportCase } from '../model/case.js';
import { evidenceOf } from '../model/evidence.js';
import { grouped, indexById } from '../model/grouped.js';
import type { Report } from '../model/report.js';
import { isScored, type ScoredResult } from '../model/result.js';
import type { StaleExpectation } from '../model/stale.js';
import type { RunContext } from '../run/context.js';
import type { Settings } from '../settings/resolve.js';
import { InputError, messageOf } from '../text/input-error.js';
import { excerpt, listSome } from '../text/wording.js';
import { rewordByCode, rewordWithClaude } from '../update/reword.js';
import { editableFile, reportAt, type Writer, withOptionalClaude } from './golden-edits.js';
import { selectCases } from './job/golden-set.js';

export interface UpdateRequest {
  /** The path of a report.json, or of its folder. */
  report: string;
  /** Without any, every stale case is taken. */
  ids: readonly string[];
  isDryRun: boolean;
}

export interface CaseUpdate extends Pick<Case, 'id' | 'file' | 'line' | 'query'> {
  rewordings: Rewording[];
}

export interface Updated {
  /** The cases that were rewritten, or in a dry run would be. */
  written: CaseUpdate[];
  /** Those whose file cannot take the edit, so that the user must make it. */
  byHand: (CaseUpdate & { why: string })[];
  refused: { id: string; why: string }[];
}

interface StaleCase {
  reported: ReportCase;
  result: ScoredResult;
}

/** What an update rests on. A case that differs in any of these is not the one that the report found stale. */
const WRITTEN = ['query', 'history', 'vars', 'answerable', 'expected_facts', 'expected_passages', 'reference'] as const;

/** Of several gated variants, the first that finds a case stale speaks for it. */
function chooseStale(report: Report, ids: readonly string[], path: string): StaleCase[] {
  if (report.audit) throw new InputError(`${path}: this is an audit's report. Name one that "faithgate run" wrote.`);
  const cases = indexById(report.cases);
  const stale = new Map<string, StaleCase>();
  for (const result of report.variants.flatMap((variant) => (variant.gated ? variant.cases.filter(isScored) : []))) {
    const reported = cases.get(result.id);
    if (reported && result.stale && !stale.has(result.id)) stale.set(result.id, { reported, result });
  }
  const others = stale.size > 0 ? `The stale ones are ${listSome([...stale.keys()], 12)}.` : 'No case is.';
  const problems = ids
    .filter((id) => !stale.has(id))
    .map((id) => `${path}: the case "${excerpt(id, 80)}" is not stale. ${others}`);
  if (problems.length > 0) throw new InputError(problems);
  return [...stale.values()].filter(({ result }) => ids.length === 0 || ids.includes(result.id));
}

function whyNotCurrent({ reported, result }: StaleCase, current: Case | undefined): string | undefined {
  if (!current) return 'The golden set here has no such case. Check out the commit that the report is of.';
  const fields = [
    ...WRITTEN,
    ...(result.stale?.some(({ field }) => field === 'passages') ? (['passages'] as const) : []),
  ];
  const edited = fields.filter((field) => !isDeepStrictEqual(current[field], reported[field]));
  return edited.length > 0 ? `Its ${edited.join(' and ')} changed since the report. Run the gate again.` : undefined;
}

const NEEDS_CLAUDE = 'It does not quote its source, so rewording it takes Claude. Set a key, or edit it yourself.';

async function rewordCase(
  { reported, result }: StaleCase,
  writer: Writer | undefined,
  isDryRun: boolean,
): Promise<Result<Rewording[]>> {
  const question = {
    query: reported.query,
    history: reported.history,
    passages: evidenceOf(reported, result.passages),
  };
  async function reword(stale: StaleExpectation): Promise<Result<string>> {
    const byCode = rewordByCode(stale);
    if (byCode !== undefined) return succeeded(byCode);
    if (!writer) return { ok: false, error: NEEDS_CLAUDE };
    if (isDryRun) return succeeded(`(Claude would reword it to follow “${stale.after}”)`);
    return rewordWithClaude(stale, question, { ...writer, label: reported.id });
  }
  const rewordings = (result.stale ?? []).map(async (stale) => {
    const reworded = await reword(stale);
    if (!reworded.ok) return { ...reworded, error: `“${excerpt(stale.expected, 200)}”: ${reworded.error}` };
    return succeeded({ field: stale.field, from: stale.expected, to: reworded.value });
  });
  return allOf(await Promise.all(rewordings));
}

/** Rewrites the expectations of the cases that a report found stale, and nothing else. */
export async function update(asked: UpdateRequest, settings: Settings, context: RunContext): Promise<Updated> {
  const { path, report } = reportAt(asked.report, asked.ids, settings.cwd);
  const chosen = chooseStale(report, asked.ids, path);
  const updated: Updated = { written: [], byHand: [], refused: [] };
  if (chosen.length === 0) return updated;

  async function loadCurrent(): Promise<Map<string, Case>> {
    const { cases, problems } = await selectCases({ ...settings, tags: [] }, context.workspace);
    if (problems.length > 0) throw new InputError([...problems, 'Nothing was updated.']);
    return indexById(cases);
  }

  async function updateFile(
    name: string,
    file: Pick<LockedFile, 'path' | 'read' | 'replace'>,
    stale: StaleCase[],
    writer: Writer | undefined,
  ) {
    // Loaded again, since another writer may have had the file until now.
    const current = await loadCurrent();
    const outcomes = stale.map(async (each) => {
      const goldenCase = current.get(each.result.id);
      const why = whyNotCurrent(each, goldenCase);
      const reworded =
        why === undefined ? await rewordCase(each, writer, asked.isDryRun) : { ok: false as const, error: why };
      return { id: each.result.id, goldenCase, reworded };
    });
    const updates: CaseUpdate[] = [];
    for (const { id, goldenCase, reworded } of await Promise.all(outcomes)) {
      if (!reworded.ok) updated.refused.push({ id, why: reworded.error });
      else if (goldenCase)
        updates.push({ id, file: name, line: goldenCase.line, query: goldenCase.query, rewordings: reworded.value });
    }
    if (updates.length === 0) return;
    try {
      const { text, refused } = await editableFile(name, file, settings, context.workspace).withRewordings(updates);
      if (refused.length < updates.length) file.replace(text);
      updated.written.push(...updates.filter((each) => !refused.includes(each)));
      updated.byHand.push(
        ...refused.map((each) => ({ ...each, why: 'the text is shared, or is not written in the case itself' })),
      );
    } catch (error) {
      updated.byHand.push(...updates.map((each) => ({ ...each, why: messageOf(error) })));
    }
  }

  // The files are those of the golden set here, and never paths that a downloaded report names.
  const current = await loadCurrent();
  await withOptionalClaude(settings, context, async (writer) => {
    for (const [name, stale] of grouped(chosen, ({ result }) => current.get(result.id)?.file ?? '')) {
      const path = resolve(settings.cwd, name);
      if (asked.isDryRun || name === '')
        await updateFile(name, { path, read: () => readFileSync(path), replace() {} }, stale, writer);
      else await withLockedFile(path, (file) => updateFile(name, file, stale, writer), waitingFor(name, context));
    }
  });
  return updated;
}
