import type { Report } from '../../model/report.js';
import { count, formatScore } from '../../text/wording.js';
import { auditTables, flawedTraces, flawName, shortTime } from '../audit.js';
import { isWebAddress } from '../links.js';
import type { Table } from '../tables.js';
import { text } from './escape.js';
import { trendBlocks } from './trend.js';

const MOST_OPEN_ROWS = 8;
const MOST_LINKS = 20;

/** An audited answer's trace id, linked where there is a `trace-url`. */
export function traceLink({ id, trace }: Report['cases'][number]): string {
  const url = trace?.url ?? null;
  // A bar would end a table's cell.
  return isWebAddress(url) ? `[${text(id, 80)}](${url.replaceAll('|', '%7C')})` : text(id, 80);
}

/** Stands in for the worst answers when their text is withheld. */
function links(report: Report, most: number): string[] {
  const flawed = flawedTraces(report);
  if (flawed.length === 0) return [];
  const shown = flawed.slice(0, Math.min(most, MOST_LINKS));
  const rows = shown.map(({ traced, result }) => [
    traceLink(traced),
    traced.trace?.time ? shortTime(traced.trace.time) : '–',
    text(traced.trace?.model ?? '–', 80),
    formatScore(result.score),
  ]);
  const header = ['Trace', 'Time (UTC)', 'Model', 'Score'];
  const more = flawed.length > shown.length ? `And ${count(flawed.length - shown.length, 'more', 'more')}. ` : '';
  return [
    `#### Answers with ${flawName(report)}`,
    [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n'),
    `<sub>${more}Users' words are withheld here. They are in report.html, and <code>show-text: true</code> shows them.</sub>`,
  ];
}

/** The trend of any run, then an audit's breakdowns. `table` lays out at most so many rows. */
export function auditBlocks(report: Report, most: number, table: (table: Table, most: number) => string): string[] {
  const tables = auditTables(report)
    .slice(0, most)
    .flatMap((each) => [`**${text(each.title)}**`, table(each, Math.min(most, MOST_OPEN_ROWS))]);
  return [...trendBlocks(report), ...tables, ...(report.audit?.withheld ? links(report, most) : [])];
}
