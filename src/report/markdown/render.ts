import type { Report } from '../../model/report.js';
import { count, listSome } from '../../text/wording.js';
import { type Block, type ErrorGroup, type Layouts, layOut, type Table, type Tone } from '../blocks.js';
import { describeReport } from '../describe.js';
import { acceptMarkdown, cardMarkdown } from './cards.js';
import { codeBlock, details, link, text } from './escape.js';
import { trendBlocks } from './trend.js';

/** `length` is in UTF-16 units, of which GitHub takes 65,536 in a comment. A summary may be 1 MiB, at 3 bytes a unit. */
const COMMENT_SIZE = { length: 64_000, items: 25 };
const SUMMARY_SIZE = { length: 300_000, items: 200 };

/** Hidden text in a comment. The action puts a link in its place once the page has been uploaded. */
export const PAGE_LINK_SLOT = '<!-- page -->';

/** Of a longer reason, only the first sentence is set as the heading. */
const LONGEST_HEADING = 140;
const MOST_OPEN_REASONS = 3;
const MOST_ERROR_CAUSES = 3;
const LONGEST_OUTPUT = 1500;
/** Even the shortest rendering keeps this many columns. */
const FEWEST_COLUMNS = 12;

const ICONS: Readonly<Record<Tone, string>> = {
  passed: '✅',
  cautioned: '⚠️',
  failed: '❌',
  incomplete: '⚠️',
  skipped: '⏭️',
};

interface MarkdownContext {
  /** How many items any list may have. */
  most: number;
  /** Stands under the verdict. */
  slots: string[];
}

/** The first `most` items, and a line for those left out. */
function some<T>(items: readonly T[], most: number, render: (item: T) => string, mark = ''): string[] {
  const rest =
    items.length > most ? [`${mark}_… and ${count(items.length - most, 'more', 'more')} in report.html._`] : [];
  return [...items.slice(0, most).map(render), ...rest];
}

function tableMarkdown(
  { header, rows, links }: Table,
  most: number,
  rowName = (name: string, row: number) => link(name, links?.[row]),
): string {
  const line = (cells: string[]) => `| ${cells.slice(0, most + FEWEST_COLUMNS).join(' | ')} |`;
  const body = some([...rows.entries()], most, ([index, [name = '', ...cells]]) =>
    line([rowName(name, index), ...cells.map((cell) => text(cell))]),
  );
  return [line(header.map((title) => text(title, 80))), line(header.map(() => '---')), ...body].join('\n');
}

function errorMarkdown({ message, ids }: ErrorGroup): string {
  const [first = '', ...rest] = message.split('\n');
  const summary = `**${count(ids.length, 'error')}:** ${text(first, 500)}`;
  const output = rest.length > 0 ? `\n\n${codeBlock(rest.join('\n').slice(0, LONGEST_OUTPUT))}\n\n` : '<br>';
  return `${summary}${output}<sub>${text(listSome(ids))}</sub>`;
}

const LAYOUTS: Layouts<MarkdownContext> = {
  verdict({ tone, title, why, more, gate }, { most, slots }) {
    const reasons = some(more, most, (reason) => `- ${text(reason, 700)}`, '- ').join('\n');
    const end = why.length > LONGEST_HEADING ? why.search(/(?<=\.) (?=\p{Lu})/u) : -1;
    const [heading, rest] = end < 0 ? [why, ''] : [why.slice(0, end), why.slice(end)];
    return [
      `### ${ICONS[tone]} faithgate ${title.toLowerCase()}: ${text(heading, 700)}`,
      text(rest, 1000),
      ...(gate === undefined ? [] : [`Gate: **${text(gate, 160)}**`]),
      ...slots,
      ...(more.length > MOST_OPEN_REASONS ? details(`${more.length} more reasons`, [reasons]) : [reasons]),
    ];
  },
  warnings({ warnings }, { most }) {
    const lines = some(warnings, most, (warning) => `> ${text(warning, 1000)}`, '> ');
    return lines.length > 0 ? [`> [!WARNING]\n${lines.join('\n>\n')}`] : [];
  },
  remarks: ({ remarks }, { most }) => some(remarks, most, (remark) => text(remark, 1000)),
  errors: ({ groups }, { most }) => some(groups, Math.min(most, MOST_ERROR_CAUSES), errorMarkdown),
  cards({ title, cards, open, rest, remarks = [] }, { most }) {
    const folded = [...some(remarks, most, (remark) => text(remark)), ...some(cards.slice(open), most, cardMarkdown)];
    return [
      ...(open > 0 ? [`#### ${title}`, ...some(cards.slice(0, open), most, cardMarkdown)] : []),
      ...details(rest, folded),
    ];
  },
  variants({ tables, labels }, { most }) {
    const labelled = (name: string, row: number) => {
      const { tone, description = '', outcome = '' } = labels[row] ?? {};
      const about = tone && tone !== 'skipped' ? description : `${description} · ${outcome}`;
      return `${tone ? `${ICONS[tone]} ` : ''}**${text(name, 80)}**<br><sub>${text(about, 160)}</sub>`;
    };
    return tables.map((table, place) => tableMarkdown(table, most, place === 0 ? labelled : undefined));
  },
  table({ table, mostRows = Number.POSITIVE_INFINITY }, { most }) {
    if (table.rows.length === 0 || most === 0) return [];
    const footnote = table.footnote ? [`<sub>${text(table.footnote)}</sub>`] : [];
    return [`**${text(table.title)}**`, tableMarkdown(table, Math.min(most, mostRows)), ...footnote];
  },
  trend: ({ report }) => trendBlocks(report),
  accept: (block, { most }) => acceptMarkdown(block, most),
  details: ({ summary, blocks }, context) =>
    details(
      summary,
      blocks.flatMap((block) => layOut(LAYOUTS, block, context)),
    ),
  footer({ facts, commit, runUrl, caveat }) {
    const shown = [...facts, ...(commit ? [`commit ${commit}`] : [])].map((fact) => text(fact));
    const line = [...shown, ...(runUrl ? [link('run', runUrl)] : [])].join(' · ');
    return [`<sub>${line}${caveat ? `<br>${caveat}` : ''}</sub>`];
  },
};

/** Shortens the lists until the whole fits, so that it is never cut in the middle of markup. */
function fitted(blocks: readonly Block[], size: typeof COMMENT_SIZE, slots: string[] = []): string {
  for (let most = size.items; ; most = Math.floor(most / 2)) {
    const parts = blocks.flatMap((block) => layOut(LAYOUTS, block, { most, slots }));
    const markdown = `${parts.filter((part) => part !== '').join('\n\n')}\n`;
    if (markdown.length <= size.length || most === 0) return markdown;
  }
}

/** The job summary and report.md. */
export const renderMarkdown = (report: Report): string => fitted(describeReport(report), SUMMARY_SIZE);

/** A pull request's comment. */
export const renderComment = (report: Report, advice?: string): string =>
  fitted(describeReport(report, { isBrief: true, advice }), COMMENT_SIZE, [PAGE_LINK_SLOT]);

/** For a run that never got as far as a report. */
export function renderProblems(message: string): string {
  return `### ${ICONS.incomplete} faithgate could not run\n\n${codeBlock(message.slice(0, 20_000))}\n`;
}
