import { baseComparisonOf } from '../gate/compare.js';
import type { Difference } from '../model/comparison.js';
import type { Report } from '../model/report.js';
import type { VariantResult } from '../model/result.js';
import { formatChange, formatDuration, formatScore, formatShare } from '../text/wording.js';

/** Plain text, for each rendering to escape and lay out. The first column names the row. */
export interface Table {
  title: string;
  header: string[];
  rows: string[][];
}

const NONE = '–';

export type Standing = 'passed' | 'failed' | 'incomplete' | 'not gated' | 'not run' | 'undecided';

export function standingOf(variant: VariantResult, { checks, stopped, shard }: Report): Standing {
  if (!variant.ran) return 'not run';
  if (!variant.gated) return 'not gated';
  const outcomes = checks.filter((check) => check.variant === variant.name).map(({ outcome }) => outcome);
  if (stopped !== null || outcomes.includes('incomplete')) return 'incomplete';
  if (shard) return 'undecided';
  return outcomes.includes('failed') ? 'failed' : 'passed';
}

function scoreCell({ score, interval }: VariantResult, threshold: number): string {
  if (score === null || interval === null) return NONE;
  return `${formatScore(score, threshold)} (${interval[0].toFixed(2)}–${interval[1].toFixed(2)})`;
}

function differenceCell(difference: Difference | undefined, format: (delta: number) => string): string {
  if (!difference) return NONE;
  const { delta, interval, verdict } = difference;
  const word = verdict === 'unclear' ? 'within noise' : verdict;
  return `${format(delta)} (${format(interval[0])} to ${format(interval[1])}), ${word}`;
}

const formatPoints = (delta: number): string =>
  formatChange(delta * 100)
    .replace(/\.\d+$/, '')
    .replace(/^[+−]0$/, '0');

const rateCell = (rate: number | null, cases: number, limit: number | null): string =>
  rate === null ? NONE : `${formatShare(rate, limit)}${cases > 0 ? ` (${cases})` : ''}`;

/** A row a variant. Columns with nothing to say are left out. */
export function variantTable(report: Report): Table {
  const { limits, variants } = report;
  const columns: [string, (variant: VariantResult) => string, boolean?][] = [
    ['Variant', ({ name }) => name],
    ['Score (95% interval)', (variant) => scoreCell(variant, limits.threshold)],
    [
      'Against base',
      ({ name }) => differenceCell(baseComparisonOf(report.comparisons, name), formatChange),
      report.base?.status === 'compared',
    ],
    [
      `Recall@${report.k}`,
      ({ retrieval }) => (retrieval ? formatShare(retrieval.recall_at_k, limits['min-recall']) : NONE),
      variants.some(({ retrieval }) => retrieval),
    ],
    [
      'Hallucinations',
      (variant) => rateCell(variant.hallucination_rate, variant.flawed, limits['max-hallucination-rate']),
    ],
    ['Refusals', (variant) => rateCell(variant.refusal_rate, variant.refusals, limits['max-refusal-rate'])],
    ['Errors', ({ ran, errors }) => (ran ? String(errors) : NONE)],
  ];
  const shown = columns.filter(([, , isShown = true]) => isShown);
  return {
    title: 'Variants',
    header: shown.map(([title]) => title),
    rows: variants.map((variant) => shown.map(([, cell]) => cell(variant))),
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
  return [controlTable, retrievalTable, tagTable, latencyTable, tokenTable]
    .map((table) => table(report))
    .filter(({ rows }) => rows.length > 0);
}
