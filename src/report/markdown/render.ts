import type { Report, Status } from '../../model/report.js';
import { count } from '../../text/wording.js';
import { errorGroupsOf } from '../errors.js';
import { type Finding, findingsOf, isPressing } from '../findings.js';
import { footerFacts, headline, OFFLINE_CAVEAT, shortCommit } from '../headline.js';
import { isWebAddress } from '../links.js';
import { remarksOf, warningsOf } from '../remarks.js';
import { detailTables, narrowVariantTables, type Standing, standingOf, type Table } from '../tables.js';
import { errorBlock, findingBlock } from './answers.js';
import { auditBlocks } from './audit.js';
import { codeBlock, fold, text } from './escape.js';

/** `length` is in UTF-16 units, of which GitHub takes 65,536 in a comment. A summary may be 1 MiB, at 3 bytes a unit. */
export const COMMENT_SIZE = { length: 64_000, items: 25 };
const SUMMARY_SIZE = { length: 300_000, items: 200 };

const MOST_OPEN_REASONS = 3;

const ICONS: Readonly<Record<Status | Standing, string>> = {
  passed: '✅',
  failed: '❌',
  incomplete: '⚠️',
  skipped: '⏭️',
  'not run': '⏭️',
  'not gated': '',
  undecided: '',
};

const WARNING_ICON = '⚠️';

/** A pass that is known to be worse, or to be easier to get, never wears a green tick. */
const iconOf = (state: Status | Standing, { cautions }: Report): string =>
  state === 'passed' && cautions?.length ? WARNING_ICON : ICONS[state];

/** The first `most` items, and a line for those left out. */
function some<T>(items: readonly T[], most: number, render: (item: T) => string, mark = ''): string[] {
  const rest =
    items.length > most ? [`${mark}_… and ${count(items.length - most, 'more', 'more')} in report.html._`] : [];
  return [...items.slice(0, most).map(render), ...rest];
}

function table(
  { header, rows }: Table,
  most: number,
  firstCell = (cell: string, _row: number) => text(cell, 80),
): string {
  const line = (cells: string[]) => `| ${cells.join(' | ')} |`;
  const body = some([...rows.entries()], most, ([index, [first = '', ...others]]) =>
    line([firstCell(first, index), ...others.slice(0, most + 11).map((cell) => text(cell))]),
  );
  const titles = header.slice(0, most + 12).map((title) => text(title, 80));
  return [line(titles), line(titles.map(() => '---')), ...body].join('\n');
}

function overview(report: Report, most: number): string[] {
  const described = (name: string, index: number) => {
    const variant = report.variants[index];
    if (!variant) return '';
    const standing = standingOf(variant, report);
    const about = `${variant.source.description}${standing.startsWith('not') ? ` · ${standing}` : ''}`;
    return `${iconOf(standing, report)} **${text(name, 80)}**<br><sub>${text(about, 160)}</sub>`.trim();
  };
  return narrowVariantTables(report).map((each, place) => table(each, most, place === 0 ? described : undefined));
}

function answers(report: Report, findings: readonly Finding[], most: number): string[] {
  const open = findings
    .filter((finding) => finding.variant.gated && isPressing(finding))
    .slice(0, Math.min(most, report.status === 'failed' ? 5 : 3));
  const rest = findings.slice(open.length);
  const block = (finding: Finding) => findingBlock(finding, report);
  const kind = rest.some(({ variant }) => variant.gated) ? 'with minor flaws' : 'of ungated variants';
  const summary = open.length > 0 ? count(rest.length, 'more answer') : `${count(rest.length, 'answer')} ${kind}`;
  return [
    ...(open.length > 0 ? ['#### Worst answers', ...open.map(block)] : []),
    ...fold(`${summary} to look at`, some(rest, most, block)),
  ];
}

/** Which gate this is, and the way to its page. */
function byline({ name, origin: { run_url }, estimate }: Report): string {
  return [
    ...(name === undefined ? [] : [`Gate: **${text(name, 160)}**`]),
    ...(isWebAddress(run_url) && !estimate ? [`[Open report.html](${run_url}#artifacts)`] : []),
  ].join(' · ');
}

function footer(report: Report): string {
  const { commit, run_url } = report.origin;
  const facts = [
    ...footerFacts(report).map((fact) => text(fact)),
    ...(commit ? [`commit ${text(shortCommit(commit))}`] : []),
    ...(isWebAddress(run_url) ? [`[run](${run_url})`] : []),
  ];
  return `<sub>${facts.join(' · ')}${report.judge.kind === 'offline' ? `<br>${OFFLINE_CAVEAT}` : ''}</sub>`;
}

function page(report: Report, findings: readonly Finding[], most: number): string {
  const { title, why, more } = headline(report);
  const reasons = some(more, most, (reason) => `- ${text(reason, 700)}`, '- ').join('\n');
  const warnings = some(warningsOf(report), most, (warning) => `> ${text(warning, 1000)}`, '> ');
  const details = detailTables(report).flatMap((each) => [`**${text(each.title)}**`, table(each, most)]);
  const blocks = [
    `### ${iconOf(report.status, report)} faithgate ${title.toLowerCase()}: ${text(why, 700)}`,
    byline(report),
    ...(more.length > MOST_OPEN_REASONS ? fold(`${more.length} more reasons`, [reasons]) : [reasons]),
    warnings.length > 0 ? `> [!WARNING]\n${warnings.join('\n>\n')}` : '',
    ...overview(report, most),
    ...some(remarksOf(report), most, (remark) => text(remark, 1000)),
    ...auditBlocks(report, most, table),
    ...some(errorGroupsOf(report), Math.min(most, 3), errorBlock),
    ...answers(report, findings, most),
    ...fold('Breakdowns', details),
    footer(report),
  ];
  return `${blocks.filter((block) => block !== '').join('\n\n')}\n`;
}

/** The comment, the job summary and report.md. Lists are shortened until the whole fits; it is never cut mid-markup. */
export function renderMarkdown(report: Report, size = SUMMARY_SIZE): string {
  const findings = findingsOf(report);
  for (let most = size.items; ; most = Math.floor(most / 2)) {
    const markdown = page(report, findings, most);
    if (markdown.length <= size.length || most === 0) return markdown;
  }
}

/** For a run that never got as far as a report. */
export function renderProblems(message: string): string {
  return `### ${ICONS.incomplete} faithgate could not run\n\n${codeBlock(message, 20_000)}\n`;
}
