import { posix } from 'node:path';
import { answerProblems } from '../../answers/needs.js';
import { endpointProblems } from '../../answers/pipeline/headers.js';
import { isPrompt, retrieves, type Variant } from '../../answers/variant.js';
import { lacking } from '../../golden/advice/lacking.js';
import { type LoadedCases, loadCases } from '../../golden/load.js';
import type { Case } from '../../model/case.js';
import { placeOf } from '../../model/place.js';
import type { Report } from '../../model/report.js';
import type { RunContext } from '../../run/context.js';
import { unusedConfigs } from '../../settings/config-file.js';
import type { Settings } from '../../settings/resolve.js';
import { didYouMean } from '../../text/nearest.js';
import { count, listSome } from '../../text/wording.js';
import { endpointsOf, modelsOf, unpricedModels } from './job.js';
import { chooseVariants } from './variants.js';

/** The cases and variants of a run, and everything that stands in its way. Loading them sends nothing. */
export interface GoldenSet {
  cases: Case[];
  files: string[];
  variants: Variant[];
  gated: ReadonlySet<string>;
  problems: string[];
  /** Which columns were picked, for the log. */
  columns: string[];
  /** For the report. */
  notes: string[];
}

function unknownTags(cases: readonly Case[], wanted: readonly string[]): string[] {
  const known = [...new Set(cases.flatMap(({ tags }) => tags))];
  const found = known.length > 0 ? `found: ${listSome(known, 12)}` : 'the cases have no tags';
  return wanted
    .filter((tag) => !known.includes(tag))
    .map((tag) => `tags: no case has the tag "${tag}" (${found}).${didYouMean(tag, known)}`);
}

/** A field that a whole file lacks is one problem, and not one a case. */
function lackingByFile(cases: readonly Case[], lacks: (each: Case) => boolean, say: (each: Case) => string): string[] {
  const files = new Map<string, { total: number; affected: Case[] }>();
  for (const each of cases) {
    const file = files.get(each.file) ?? { total: 0, affected: [] };
    files.set(each.file, file);
    file.total++;
    if (lacks(each)) file.affected.push(each);
  }
  return [...files.values()].flatMap(({ total, affected }) =>
    affected[0] && affected.length === total && total > 1
      ? say(affected[0]).replace(/$/m, ` This goes for all ${count(total, 'case')} in the file.`)
      : affected.map(say),
  );
}

function unmetNeeds(cases: readonly Case[], variants: readonly Variant[], settings: Settings): string[] {
  const problems: string[] = [];
  if (variants.some((variant) => !retrieves(variant, settings.retriever !== undefined))) {
    // Only a prompt is asked afresh, so only it needs the passages of a case whose recording failed.
    const isAsked = variants.some(isPrompt) && settings.retriever === undefined;
    const lacksPassages = ({ passages, error }: Case) => !passages && (isAsked || error === undefined);
    problems.push(...lackingByFile(cases, lacksPassages, (each) => lacking(each, 'passages')));
  }
  for (const { name } of variants.filter(({ kind }) => kind === 'recorded')) {
    const say = (each: Case) =>
      each.answers.size === 0
        ? lacking(each, 'answer')
        : `${placeOf(each)}: case "${each.id}" has no answer for the variant "${name}" (found: ${listSome([...each.answers.keys()])}). Add one, or choose "variants".`;
    // A promoted case has no answer until the next recording, and is not counted until then.
    const lacksAnswer = ({ answers, error, known_fault }: Case) =>
      !answers.has(name) && error === undefined && !known_fault;
    problems.push(...lackingByFile(cases, lacksAnswer, say));
  }
  return [...new Set(problems)];
}

export const NOTHING_RETRIEVES =
  'min-recall is set, but no gated variant retrieves passages. Add a pipeline variant or a retriever, or remove it.';

function unusableLimits(
  { cases, variants, gated }: Pick<GoldenSet, 'cases' | 'variants' | 'gated'>,
  settings: Settings,
): string[] {
  const problems: string[] = [];
  if (settings['min-recall'] !== null) {
    if (!variants.some((variant) => gated.has(variant.name) && retrieves(variant, settings.retriever !== undefined))) {
      problems.push(NOTHING_RETRIEVES);
    } else if (!cases.some(({ expected_passages }) => expected_passages.length > 0)) {
      problems.push('min-recall is set, but no case has expected_passages. Add them, or remove it.');
    }
  }
  if (settings['max-latency'] !== null && !variants.some(({ name, kind }) => gated.has(name) && kind === 'pipeline')) {
    problems.push('max-latency is set, but no gated variant is a command, a URL or a function. Add one, or remove it.');
  }
  return [...problems, ...unpricedModels(modelsOf(settings, variants), settings)];
}

/** The settings that chose the cases, as a report records them. */
export function selectionOf({ golden, tags, fields = {} }: Settings): Report['selection'] {
  const written = Object.entries(fields).filter(([, column]) => column !== undefined);
  return {
    golden: golden.map((pattern) => posix.normalize(pattern).replace(/\/$/, '')).sort(),
    tags: tags.toSorted(),
    fields: Object.fromEntries(
      written.map(([field, column]) => [field, typeof column === 'string' ? column : JSON.stringify(column)]),
    ),
  };
}

type Selection = Omit<GoldenSet, 'variants' | 'gated'> & Pick<LoadedCases, 'possibleAnswers'>;

/** Loads the cases that `golden` and `tags` select. */
export async function selectCases(
  settings: Settings,
  workspace: string,
  forModule: Partial<Pick<RunContext, 'env' | 'log'>> = {},
): Promise<Selection> {
  const { golden, fields = {}, cwd, tags, config, 'case-lists': lists, 'join-rows': join } = settings;
  const loaded = await loadCases({
    golden,
    inline: settings.cases,
    fields,
    lists,
    join,
    cwd,
    workspace,
    exclude: config ? [config] : [],
    ...forModule,
  });
  // A row that could not be read may have had any tag.
  const isSelected = (each: Case) => tags.length === 0 || each.isUnread || each.tags.some((tag) => tags.includes(tag));
  return {
    cases: loaded.cases.filter(isSelected),
    files: loaded.files,
    problems: [...loaded.problems, ...(loaded.cases.length > 0 ? unknownTags(loaded.cases, tags) : [])],
    columns: loaded.notes,
    notes: [...(settings.given.has('config') ? [] : unusedConfigs(cwd, config, loaded.configs)), ...loaded.warnings],
    possibleAnswers: loaded.possibleAnswers,
  };
}

export async function loadGoldenSet(
  settings: Settings,
  { workspace, env, log }: Pick<RunContext, 'workspace' | 'env' | 'log'>,
): Promise<GoldenSet> {
  const { possibleAnswers, ...selected } = await selectCases(settings, workspace, { env, log });
  const { cases } = selected;
  // With no cases, every recorded variant would look unknown as well.
  if (cases.length === 0) return { ...selected, variants: [], gated: new Set() };

  // No prompt answers unasked in place of answers that were merely not read.
  const defaultPrompt = possibleAnswers.length === 0 ? settings.defaultPrompt : undefined;
  const { variants, gated, ...chosen } = chooseVariants({ ...settings, defaultPrompt }, cases);
  const problems = [
    ...selected.problems,
    ...(variants.length === 0 ? possibleAnswers : []),
    ...chosen.problems,
    ...unmetNeeds(cases, variants, settings),
    ...answerProblems(
      cases.filter(({ isUnread }) => !isUnread),
      variants,
      settings,
    ),
    ...endpointsOf(variants, settings.retriever).flatMap(([name, endpoint]) =>
      endpointProblems(endpoint, env).map((problem) => `${name}: ${problem}`),
    ),
    ...(chosen.problems.length > 0 ? [] : unusableLimits({ cases, variants, gated }, settings)),
  ];
  const notes = [...selected.notes, ...chosen.notes];
  if (settings.retriever && !variants.some(isPrompt))
    notes.push('The retriever was not used: it feeds prompt variants, and none ran.');
  return { ...selected, variants, gated, problems, notes };
}
