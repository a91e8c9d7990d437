import picocolors from 'picocolors';
import type { Report } from '../model/report.js';
import { logSafe } from '../text/log.js';
import { count, excerpt, listSome } from '../text/wording.js';
import { type Block, type Card, type Layouts, layOut, type Table, type Tone } from './blocks.js';
import { describeReport } from './describe.js';
import { plainLines } from './plain-text.js';

type Colours = ReturnType<typeof picocolors.createColors>;

const MOST_ROWS = 20;
const MOST_ERROR_CAUSES = 5;
const TINTS = {
  passed: 'green',
  cautioned: 'yellow',
  failed: 'red',
  incomplete: 'yellow',
  skipped: 'yellow',
} as const satisfies Record<Tone, string>;

const line = (text: string, most = 240): string => logSafe(excerpt(text, most));

/** Lines that stand together, if there are any. */
const paragraph = (lines: readonly string[]): string[] => (lines.length > 0 ? [lines.join('\n')] : []);

/** Aligned columns. */
export function columns(rows: readonly (readonly string[])[]): string[] {
  const cells = rows.map((row) => row.map((cell) => line(cell, 60)));
  const widths = (cells[0] ?? []).map((_, index) => Math.max(...cells.map((row) => row[index]?.length ?? 0)));
  return cells.map((row) => `  ${row.map((cell, index) => cell.padEnd(widths[index] ?? 0)).join('  ')}`.trimEnd());
}

function tableLines({ header, rows, links = [] }: Table, colours: Colours): string[] {
  const [titles = '', ...body] = columns([header, ...rows.slice(0, MOST_ROWS)]);
  return [
    colours.dim(titles),
    ...body.map((row, index) => (links[index] ? `${row}  ${logSafe(links[index])}` : row)),
    ...(rows.length > MOST_ROWS ? [`  … and ${rows.length - MOST_ROWS} more`] : []),
  ];
}

function cardText({ question, id, place, url, facts, points, minor }: Card, colours: Colours): string {
  const tints = { point: String, removed: colours.red, added: colours.green, detail: colours.dim };
  const name = place === undefined ? [url ?? id] : [place, id];
  const minors = `${count(minor.length, 'minor claim')}, such as: ${line(minor[0]?.text ?? '')}`;
  return [
    colours.bold(line(question, 120)),
    colours.dim(line([...name, ...facts].join(' · '), 400)),
    ...points.flatMap(plainLines).map(({ role, text }) => tints[role](logSafe(text))),
    ...(minor.length > 0 ? [colours.dim(minors)] : []),
  ].join('\n  ');
}

const LAYOUTS: Layouts<Colours> = {
  verdict: ({ tone, title, why, more }, colours) =>
    paragraph([
      `${colours.bold(colours[TINTS[tone]](`${title}:`))} ${line(why, 1000)}`,
      ...more.map((reason) => `  ${line(reason, 1000)}`),
    ]),
  warnings: ({ warnings }, colours) =>
    paragraph(warnings.map((warning) => `${colours.yellow('Warning:')} ${line(warning, 1000)}`)),
  remarks: ({ remarks }) => paragraph(remarks.map((remark) => line(remark, 1000))),
  errors: ({ groups }, colours) =>
    groups
      .slice(0, MOST_ERROR_CAUSES)
      .map(
        ({ message, ids }) =>
          `${colours.yellow(`${count(ids.length, 'error')}:`)} ${logSafe(message)}\n${colours.dim(`  ${line(listSome(ids))}`)}`,
      ),
  cards: ({ title, cards, open, rest, remarks = [] }, colours) => [
    ...(open > 0 ? [colours.underline(title), ...cards.slice(0, open).map((card) => cardText(card, colours))] : []),
    ...paragraph([
      ...(cards.length > open ? [`${open > 0 ? '… and ' : ''}${rest}. See report.html.`] : []),
      ...remarks.map((remark) => line(remark)),
    ]),
  ],
  variants({ tables, labels }, colours) {
    const withOutcomes = ({ title, header, rows }: Table): Table => ({
      title,
      header: [...header, 'Gate'],
      rows: rows.map((row, index) => [...row, labels[index]?.outcome ?? '']),
    });
    return tables.flatMap((table, place) => paragraph(tableLines(place === 0 ? withOutcomes(table) : table, colours)));
  },
  table({ table }, colours) {
    const footnote = table.footnote ? [colours.dim(table.footnote)] : [];
    return table.rows.length > 0 ? paragraph([line(table.title), ...tableLines(table, colours), ...footnote]) : [];
  },
  // A plot and a snippet to paste are left to report.md.
  trend: () => [],
  accept: () => [],
  details: ({ blocks }, colours) => blocks.flatMap((block) => layOut(LAYOUTS, block, colours)),
  footer: ({ facts, caveat }, colours) =>
    paragraph([line(facts.join(' · ')), ...(caveat ? [caveat] : [])].map(colours.dim)),
};

/** What matters most comes last, where the eye is when a command ends. The other blocks have the place 0. */
const PLACES: Readonly<Partial<Record<Block['type'], number>>> = { details: -1, warnings: 1, footer: 2, verdict: 3 };

/** For a terminal or a CI log. */
export function renderTerminal(report: Report, { colour = false } = {}): string {
  const colours = picocolors.createColors(colour);
  const blocks = describeReport(report).sort((a, b) => (PLACES[a.type] ?? 0) - (PLACES[b.type] ?? 0));
  return `${blocks.flatMap((block) => layOut(LAYOUTS, block, colours)).join('\n\n')}\n`;
}
