// Takes from a fork's report the one thing that the default branch cannot know: what the fork answers.

import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { sourceOf } from '../answers/variant.js';
import { InputFault } from '../input/fault.js';
import { checkSize, LIMITS } from '../input/limits.js';
import { type Case, type CasesById, type ReportCase, toReportCase } from '../model/case.js';
import { indexById } from '../model/grouped.js';
import type { Report } from '../model/report.js';
import { type CaseResult, isScored, type VariantRun } from '../model/result.js';
import type { Settings } from '../settings/resolve.js';
import { InputError } from '../text/input-error.js';
import { count } from '../text/wording.js';
import { selectCases, selectionOf } from './job/golden-set.js';
import { chooseVariants } from './job/variants.js';

export interface ForkAnswers {
  /** The default branch's cases. Undefined when it has no golden set. */
  own: ReportCase[] | undefined;
  /** The cases that only the report has. */
  added: ReportCase[];
  /** The default branch's variants, with an answer or an error for each of all those cases. */
  runs: VariantRun[];
}

type Heading = Pick<VariantRun, 'name' | 'gated' | 'source'>;

const PIN = 'With config-from: base in the first workflow, such an edit waits for the merge.';

async function ownCases(settings: Settings, workspace: string): Promise<Case[] | undefined> {
  const { given, configured, golden, cwd } = settings;
  const isNamed = given.has('golden') || configured.has('golden');
  if (!isNamed && !golden.some((path) => existsSync(resolve(cwd, path)))) return undefined;
  const { cases, problems } = await selectCases(settings, workspace);
  if (problems.length > 0) throw new InputError(problems);
  return cases;
}

function headingsOf(claimed: Report, own: readonly Case[] | undefined, settings: Settings): Heading[] {
  const theirs = new Map(claimed.variants.map(({ name, source }) => [name, source]));
  const answers = new Map([...theirs.keys()].map((name) => [name, '']));
  const sample = claimed.cases.slice(0, 1).map((each) => ({ ...each, waive: undefined, answers, columns: [] }));
  const { variants, gated, problems } = chooseVariants(settings, own ?? sample);
  if (problems.length > 0) throw new InputError(problems);
  return variants.map((variant) => ({
    name: variant.name,
    gated: gated.has(variant.name),
    source: (!own && theirs.get(variant.name)) || sourceOf(variant, settings.retriever !== undefined),
  }));
}

/** Why a variant's answers in the report are not those of the default branch's variant of that name. */
function whyNotTheVariant({ source }: Heading, theirs: VariantRun | undefined): string | undefined {
  if (!theirs) return `The fork's report lacks this variant. ${PIN}`;
  if (!theirs.ran) return "The fork's run had no key to get this variant's answers with.";
  return theirs.source.kind === source.kind ? undefined : `The fork gets this variant's answers another way. ${PIN}`;
}

/** Tells why an answer in the report is not one to the default branch's case of that id. */
function caseCheck(claimed: Report, settings: Settings) {
  const theirCases: CasesById = indexById(claimed.cases);
  const [ours, theirs] = [selectionOf(settings), claimed.selection];
  const isRemapped = ['answer', 'answers', 'error', 'module'].some(
    (field) => ours.fields?.[field] !== theirs.fields?.[field],
  );
  const isOtherSet = !isDeepStrictEqual(ours.golden, theirs.golden);
  const asked = ({ query, history, vars }: ReportCase) => [query, history?.map(({ content }) => content), vars];
  return (goldenCase: ReportCase, { source }: Heading): string | undefined => {
    const their = theirCases.get(goldenCase.id);
    if (their === goldenCase) return undefined;
    if (!their) return "The fork's run lacks this case. Update its branch, or remove the case on this one first.";
    if (!isDeepStrictEqual(asked(their), asked(goldenCase))) {
      return "The fork's run asked another question under this id. Update its branch, or add that as a new case.";
    }
    const isReadElsewhere =
      source.kind === 'recorded' && (isRemapped || (isOtherSet && their.file !== goldenCase.file));
    return isReadElsewhere ? `The fork reads its answers from another file or column. ${PIN}` : undefined;
  };
}

/** Only a variant that retrieves may bring passages. Any other could bring its own answer as the evidence. */
function believable(result: CaseResult, { retrieves }: Heading['source'], repeats: number): CaseResult {
  const strip = <Each extends Pick<CaseResult, 'passages'>>(each: Each): Each =>
    retrieves ? each : { ...each, passages: undefined };
  if (!isScored(result)) return strip(result);
  // Without all its repeats, the answer that is shown, the worst one, stands for each.
  const samples = repeats > 1 && result.samples.length === repeats ? result.samples : [];
  return { ...strip(result), samples: samples.map(strip) };
}

function whyTooLarge(goldenCase: ReportCase, result: CaseResult): string | undefined {
  try {
    for (const each of [result, ...(isScored(result) ? result.samples : [])]) {
      const passages = each.passages ?? result.passages ?? goldenCase.passages;
      checkSize({ ...goldenCase, passages, answers: new Map([['', each.answer ?? result.answer ?? '']]) });
    }
    return undefined;
  } catch (error) {
    if (error instanceof InputFault) return `In the fork's report, ${error.message}`;
    throw error;
  }
}

export async function forkAnswers(claimed: Report, settings: Settings, workspace: string): Promise<ForkAnswers> {
  const loaded = await ownCases(settings, workspace);
  const own = loaded?.map(toReportCase);
  const ownIds = new Set(own?.map(({ id }) => id));
  const isSelected = ({ tags }: ReportCase) =>
    settings.tags.length === 0 || tags.some((t) => settings.tags.includes(t));
  const added = [...indexById(claimed.cases).values()].filter((each) => !ownIds.has(each.id) && isSelected(each));
  if (Math.max(added.length, 1) * claimed.variants.length > LIMITS.cases) {
    throw new InputError(
      `post: the fork's report adds more than ${count(LIMITS.cases, 'answer')}, which is the limit.`,
    );
  }
  const cases = [...(own ?? []), ...added];
  if (cases.length === 0) throw new InputError("post: neither the default branch nor the fork's report has any cases.");

  const whyNotTheCase = caseCheck(claimed, settings);
  const theirRuns = new Map(claimed.variants.map((each) => [each.name, each]));
  const runs = headingsOf(claimed, loaded, settings).map((heading): VariantRun => {
    const theirs = theirRuns.get(heading.name);
    const whyNot = whyNotTheVariant(heading, theirs);
    if (whyNot && !heading.gated) return { ...heading, ran: false, cases: [] };
    const results = indexById(theirs?.cases);
    const answerTo = (goldenCase: ReportCase): CaseResult => {
      const { id } = goldenCase;
      const found = results.get(id);
      const result = found && believable(found, heading.source, settings.repeats);
      const error = whyNot ?? whyNotTheCase(goldenCase, heading) ?? (result && whyTooLarge(goldenCase, result));
      if (result && !error) return result;
      return {
        id,
        status: 'error',
        score: null,
        answer: null,
        claims: [],
        error: error ?? 'The report has no answer.',
      };
    };
    return { ...heading, ran: true, cases: cases.map(answerTo) };
  });
  // A trace carries a link, and only an audit has one. A fork's rules would be run, and paid for, as the team's own.
  return { own, added: added.map(({ trace, rules, ...each }) => each), runs };
}
