import { baseComparisonOf } from '../gate/compare.js';
import { HALLUCINATIONS, METRICS, type Metric, RECALL, REFUSALS, SCORE, SUPPORTED_CLAIMS } from '../gate/metrics.js';
import { claimLoss, differsOverall, worsenedIn } from '../gate/worsening.js';
import type { Change, Difference } from '../model/comparison.js';
import type { Report } from '../model/report.js';
import type { VariantResult } from '../model/result.js';
import { count, formatChange, formatDuration, formatScore, formatShare, listSome } from '../text/wording.js';
import type { Block, Table, VariantLabel } from './blocks.js';
import { verdictTone } from './headline.js';

const NONE = '–';
const VERDICTS = { better: 'better', worse: 'worse', unclear: 'within noise' };
/** Saying less is not always worse. */
const AMOUNTS = { ...VERDICTS, better: 'more', worse: 'fewer' };

export type VariantOutcome = 'passed' | 'failed' | 'incomplete' | 'not gated' | 'not run' | 'undecided';

export function variantOutcome(variant: VariantResult, { checks, stopped, shard, notices }: Report): VariantOutcome {
  if (!variant.ran) return 'not run';
  if (!variant.gated) return 'not gated';
  const outcomes = checks.filter((check) => check.variant === variant.name).map(({ outcome }) => outcome);
  if (stopped !== null || outcomes.includes('incomplete')) return 'incomplete';
  if (shard) return 'undecided';
  const lacksBase = notices.some(({ level, code }) => level === 'incomplete' && code === 'no-base');
  if (lacksBase && !outcomes.includes('failed')) return 'incomplete';
  return outcomes.includes('failed') ? 'failed' : 'passed';
}

function scoreCell({ score, interval }: VariantResult, threshold: number): string {
  if (score === null || interval === null) return NONE;
  return `${formatScore(score, threshold)} (${interval[0].toFixed(2)}–${interval[1].toFixed(2)})`;
}

function differenceCell(difference: Difference | undefined, format: (delta: number) => string): string {
  if (!difference) return NONE;
  const { delta, interval, verdict } = difference;
  return `${format(delta)} (${format(interval[0])} to ${format(interval[1])}), ${VERDICTS[verdict]}`;
}

const formatPoints = (delta: number): string =>
  formatChange(delta * 100)
    .replace(/\.\d+$/, '')
    .replace(/^[+−]0$/, '0');

const changeIn = ({ key }: Metric, { name }: VariantResult, { comparisons }: Report): Change | undefined =>
  baseComparisonOf(comparisons, name)?.measures?.[key];

/** A measure's figure, with how many cases a rate stands for, and the base's figure where the two really differ. */
function measureCell(measure: Metric, variant: VariantResult, report: Report): string {
  const { format, overall, limit: row } = measure;
  const change = changeIn(measure, variant, report);
  const hasMoved = change !== undefined && change.verdict !== 'unclear';
  if (hasMoved && differsOverall(measure, change, variant)) {
    return `${format(change.now, change.before)}, was ${format(change.before)}, in ${count(change.pairs, 'case')}`;
  }
  const figure = overall?.(variant) ?? change?.now;
  if (figure === undefined) return NONE;
  // With repeats a rate is a share of all their answers, and no number of cases.
  const cases =
    report.repeats > 1 ? 0 : measure === HALLUCINATIONS ? variant.flawed : measure === REFUSALS ? variant.refusals : 0;
  const limit = row && report.limits[row.name];
  const shown = `${format(figure, typeof limit === 'number' ? limit : null)}${cases > 0 ? ` (${cases})` : ''}`;
  return hasMoved ? `${shown}, was ${format(change.before)}` : shown;
}

function hasColumn(measure: Metric, report: Report): boolean {
  const isTelling = (variant: VariantResult) =>
    measure.overall?.(variant) != null || (changeIn(measure, variant, report)?.verdict ?? 'unclear') !== 'unclear';
  return measure === HALLUCINATIONS || measure === REFUSALS || report.variants.some(isTelling);
}

/** "Within noise" is said only when no measure is worse. */
function baseCell({ name }: VariantResult, { comparisons, limits }: Report): string {
  const comparison = baseComparisonOf(comparisons, name);
  const worse = [...worsenedIn(comparison), ...claimLoss(comparison, limits)];
  const isWorseElsewhere = comparison?.verdict !== 'worse' && worse.length > 0;
  return isWorseElsewhere
    ? `worse in ${listSome(
        worse.map(({ measure }) => measure.title.toLowerCase()),
        2,
      )}`
    : differenceCell(comparison, formatChange);
}

/** A cell for each variant, and the metric that they show, if they show one. */
interface VariantColumn {
  title: string;
  cells: string[];
  metric?: Metric;
}

/** A measure has a column only when it was taken. The first column names the variant. */
export function variantColumns(report: Report): VariantColumn[] {
  const { limits, variants, measures, base, k } = report;
  const column = (title: string, cell: (variant: VariantResult) => string, metric?: Metric) => ({
    title,
    cells: variants.map(cell),
    metric,
  });
  const figures = METRICS.filter((measure) => measure !== SCORE && hasColumn(measure, report)).map((measure) =>
    column(
      measure === RECALL ? `Recall@${k}` : measure.title,
      (variant) => measureCell(measure, variant, report),
      measure,
    ),
  );
  // With measures the table is wide, and a column of zeros is the first to go.
  const showsErrors = !measures || variants.some(({ errors }) => errors > 0);
  return [
    column('Variant', ({ name }) => name),
    column('Score (95% interval)', (variant) => scoreCell(variant, limits.threshold), SCORE),
    ...(base?.status === 'compared' ? [column('Against base', (variant) => baseCell(variant, report))] : []),
    ...figures,
    ...(showsErrors ? [column('Errors', ({ ran, errors }) => (ran ? String(errors) : NONE))] : []),
  ];
}

/** A row a variant. */
export function variantTable(report: Report, columns = variantColumns(report)): Table {
  return {
    title: 'Variants',
    header: columns.map(({ title }) => title),
    rows: report.variants.map((_, index) => columns.map(({ cells }) => cells[index] ?? NONE)),
  };
}

/** The most columns that a pull request's comment shows without scrolling. */
const MOST_COLUMNS = 7;

/** The same for a narrow page: where it is too wide, the measures beside the score make a second table. */
function narrowVariantTables(report: Report): Table[] {
  const columns = variantColumns(report);
  const beside = columns.filter(({ metric }) => metric?.needs);
  if (columns.length <= MOST_COLUMNS || beside.length === 0) return [variantTable(report, columns)];
  const others = columns.filter((column) => !beside.includes(column));
  return [variantTable(report, others), variantTable(report, [...columns.slice(0, 1), ...beside])];
}

function labelVariant(variant: VariantResult, report: Report): VariantLabel {
  const outcome = variantOutcome(variant, report);
  const label = { description: variant.source.description, outcome };
  if (outcome === 'not gated' || outcome === 'undecided') return label;
  return { ...label, tone: outcome === 'not run' ? 'skipped' : verdictTone(outcome, report) };
}

export const describeVariants = (report: Report): Block => ({
  type: 'variants',
  tables: narrowVariantTables(report),
  labels: report.variants.map((variant) => labelVariant(variant, report)),
});

function baseTable({ comparisons, variants }: Report): Table {
  const rows = comparisons.flatMap(({ variant, measures = {} }) =>
    METRICS.flatMap((measure) => {
      const change = measures[measure.key];
      if (!change || change.before === change.now) return [];
      const name = variants.length > 1 ? `${measure.title} (${variant})` : measure.title;
      const verdict = (measure === SUPPORTED_CLAIMS ? AMOUNTS : VERDICTS)[change.verdict];
      return [[name, measure.format(change.before), measure.format(change.now), verdict, String(change.pairs)]];
    }),
  );
  return {
    title: 'Against the base, with all measures tested together',
    header: ['Measure', 'Base', 'Now', 'Change', 'Cases'],
    rows,
  };
}

function controlTable(report: Report): Table {
  const comparisons = report.comparisons.filter(({ against }) => against === 'control');
  return {
    title: `Against the control, ${report.variants[0]?.name}`,
    header: ['Variant', 'Score', 'Hallucination rate, in points'],
    rows: comparisons.map((each) => [
      each.variant,
      differenceCell(each, formatChange),
      differenceCell(each.flawed, formatPoints),
    ]),
  };
}

function retrievalTable({ variants, k }: Report): Table {
  return {
    title: 'Retrieval',
    header: ['Variant', 'Precision@1', `Recall@${k}`, 'Cases'],
    rows: variants.flatMap(({ name, retrieval: found }) =>
      found ? [[name, formatShare(found.precision_at_1), formatShare(found.recall_at_k), String(found.cases)]] : [],
    ),
  };
}

function tagTable(report: Report): Table {
  const variants = report.variants.filter(({ ran }) => ran);
  const cell = (entry: VariantResult['tags'][number] | undefined) =>
    entry?.score == null ? NONE : `${formatScore(entry.score)} (${formatShare(entry.hallucination_rate ?? 0)})`;
  return {
    title: 'Score (and hallucination rate) by tag',
    header: ['Tag', 'Cases', ...variants.map(({ name }) => name)],
    rows: (variants[0]?.tags ?? []).map(({ tag, cases }, index) => [
      tag,
      String(cases),
      ...variants.map(({ tags }) => cell(tags[index])),
    ]),
  };
}

function latencyTable({ variants }: Report): Table {
  const cell = (times: VariantResult['latency']['judge_ms']) =>
    times ? `${formatDuration(times.median)} (${formatDuration(times.p95)})` : NONE;
  return {
    title: 'Median latency (and 95th percentile)',
    header: ['Variant', 'Answer', 'Judge'],
    rows: variants
      .filter(({ latency }) => latency.answer_ms || latency.judge_ms)
      .map(({ name, latency }) => [name, cell(latency.answer_ms), cell(latency.judge_ms)]),
  };
}

function tokenTable({ usage }: Report): Table {
  const { input_tokens, output_tokens, cache_write_tokens, cache_read_tokens, saved_tokens } = usage;
  const figures = [input_tokens, output_tokens, cache_write_tokens, cache_read_tokens, saved_tokens];
  return {
    title: 'Tokens',
    header: ['Input', 'Output', 'Prompt cache written', 'Prompt cache read', 'Saved by reuse'],
    rows: figures.some((figure) => figure > 0) ? [figures.map(String)] : [],
  };
}

/** The breakdowns that have anything in them. */
export function detailTables(report: Report): Table[] {
  return [baseTable, controlTable, retrievalTable, tagTable, latencyTable, tokenTable]
    .map((table) => table(report))
    .filter(({ rows }) => rows.length > 0);
}

export const describeBreakdowns = (report: Report): Block => ({
  type: 'details',
  summary: 'Breakdowns',
  blocks: detailTables(report).map((table) => ({ type: 'table', table })),
});
