import picocolors from 'picocolors';
import { placeOf } from '../model/place.js';
import type { Report, Status } from '../model/report.js';
import { logSafe } from '../text/log.js';
import { count, excerpt, formatScore, listSome } from '../text/wording.js';
import { auditTables } from './audit.js';
import { errorGroupsOf } from './errors.js';
import { badgesOf, contradiction, type Finding, findingsOf, verdictLabel } from './findings.js';
import { footerFacts, headline, OFFLINE_CAVEAT } from './headline.js';
import { remarksOf, warningsOf } from './remarks.js';
import { detailTables, narrowVariantTables, standingOf, type Table } from './tables.js';

type Colours = ReturnType<typeof picocolors.createColors>;

const MOST_ANSWERS = 10;
const MOST_CLAIMS = 3;
const MOST_ROWS = 20;
const TINTS = { passed: 'green', failed: 'red', incomplete: 'yellow', skipped: 'yellow' } as const satisfies Record<
  Status,
  string
>;

const line = (text: string, most = 240): string => logSafe(excerpt(text, most));

/** Aligned columns. */
export function columns(rows: readonly (readonly string[])[]): string[] {
  const cells = rows.map((row) => row.map((cell) => line(cell, 60)));
  const widths = (cells[0] ?? []).map((_, index) => Math.max(...cells.map((row) => row[index]?.length ?? 0)));
  return cells.map((row) => `  ${row.map((cell, index) => cell.padEnd(widths[index] ?? 0)).join('  ')}`.trimEnd());
}

function table({ header, rows }: Table, colours: Colours): string[] {
  const [titles = '', ...body] = columns([header, ...rows.slice(0, MOST_ROWS)]);
  return [
    colours.dim(titles),
    ...body,
    ...(rows.length > MOST_ROWS ? [`  … and ${rows.length - MOST_ROWS} more`] : []),
  ];
}

function overview(report: Report): Table[] {
  const standings = report.variants.map((variant) => standingOf(variant, report));
  const withStandings = ({ title, header, rows }: Table): Table => ({
    title,
    header: [...header, 'Gate'],
    rows: rows.map((row, index) => [...row, standings[index] ?? '']),
  });
  return narrowVariantTables(report).map((each, place) => (place === 0 ? withStandings(each) : each));
}

function answer(finding: Finding, colours: Colours): string[] {
  const { variant, goldenCase, result, claims, minor, remarks, cause } = finding;
  const facts = [
    ...(goldenCase.trace
      ? [goldenCase.trace.url ?? goldenCase.id]
      : [placeOf(goldenCase), goldenCase.id, variant.name]),
    formatScore(result.score),
    ...badgesOf(finding),
  ];
  return [
    `${colours.bold(line(goldenCase.query, 120))}\n  ${colours.dim(line(facts.join(' · '), 400))}`,
    ...(cause ? [`  ${line(cause)}`] : []),
    ...claims.slice(0, MOST_CLAIMS).flatMap((claim) => {
      const against = contradiction(claim);
      const quote = against ? [colours.dim(`    ${line(`${against.passage}: “${against.text}”`)}`)] : [];
      return [
        `  ${colours.red(`${verdictLabel(claim)}:`)} ${line(claim.claim)}`,
        ...(claim.reason ? [`    ${line(claim.reason)}`] : []),
        ...quote,
      ];
    }),
    ...(claims.length > MOST_CLAIMS ? [`  … and ${count(claims.length - MOST_CLAIMS, 'more claim')}`] : []),
    ...remarks.filter((remark) => remark !== cause).map((remark) => `  ${line(remark)}`),
    ...(minor.length > 0
      ? [colours.dim(`  ${count(minor.length, 'minor claim')}, such as: ${line(minor[0]?.claim ?? '')}`)]
      : []),
  ];
}

/** For a terminal or a CI log. The verdict comes last, where the eye is when a command ends. */
export function renderTerminal(report: Report, { colour = false } = {}): string {
  const colours = picocolors.createColors(colour);
  const findings = findingsOf(report);
  const { title, why, more } = headline(report);
  const tint = colours[report.cautions?.length ? 'yellow' : TINTS[report.status]];
  const sections = [
    ...findings.slice(0, MOST_ANSWERS).map((finding) => answer(finding, colours)),
    findings.length > MOST_ANSWERS
      ? [`… and ${count(findings.length - MOST_ANSWERS, 'more answer')} in report.html.`]
      : [],
    ...errorGroupsOf(report)
      .slice(0, 5)
      .map(({ message, ids }) => [
        `${colours.yellow(`${count(ids.length, 'error')}:`)} ${logSafe(message)}`,
        colours.dim(`  ${line(listSome(ids))}`),
      ]),
    ...[...auditTables(report), ...detailTables(report)].map((each) => [line(each.title), ...table(each, colours)]),
    ...overview(report).map((each) => table(each, colours)),
    [
      ...remarksOf(report).map((remark) => line(remark, 1000)),
      ...warningsOf(report).map((warning) => `${colours.yellow('Warning:')} ${line(warning, 1000)}`),
      colours.dim(line(footerFacts(report).join(' · '))),
      ...(report.judge.kind === 'offline' ? [colours.dim(OFFLINE_CAVEAT)] : []),
    ],
    [`${colours.bold(tint(`${title}:`))} ${line(why, 1000)}`, ...more.map((reason) => `  ${line(reason, 1000)}`)],
  ];
  return `${sections
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n')}\n`;
}
