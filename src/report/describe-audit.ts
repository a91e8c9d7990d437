import type { Report } from '../model/report.js';
import { formatScore } from '../text/wording.js';
import { auditTables, explanationRemarks, figureTable, flawedTraces, flawName, shortTime } from './audit.js';
import { describeGaps } from './audit-gaps.js';
import type { Block } from './blocks.js';
import { describeErrors } from './errors.js';
import { listFindings } from './findings.js';
import { caseUrl } from './links.js';
import { listRemarks } from './remarks.js';
import { describeSection, sortIntoSections } from './sections.js';
import { describeBreakdowns } from './tables.js';

const MOST_GROUPS = 8;
const MOST_LINKS = 20;

/** Stands in for the worst answers when their text is withheld. */
function describeTraceLinks(report: Report): Block {
  const flawed = flawedTraces(report);
  const table = {
    title: `Answers with ${flawName(report)}`,
    header: ['Trace', 'Time (UTC)', 'Model', 'Score'],
    rows: flawed.map(({ traced: { id, trace }, result }) => [
      id,
      trace?.time ? shortTime(trace.time) : '–',
      trace?.model ?? '–',
      formatScore(result.score),
    ]),
    links: flawed.map(({ traced }) => caseUrl(traced, report.origin)),
    footnote: `Users' words are withheld here. They are in report.html, and "show-text: true" shows them.`,
  };
  return { type: 'table', table, mostRows: MOST_LINKS };
}

/** An audit of production traces: the figures, the gaps, the trend and breakdowns, then the worst answers. */
export function describeAudit(report: Report): Block[] {
  const answers = report.audit?.withheld
    ? [describeTraceLinks(report)]
    : sortIntoSections(listFindings(report), report).map((section) => describeSection(section, report));
  return [
    { type: 'remarks', remarks: [...explanationRemarks(report), ...listRemarks(report)] },
    { type: 'table', table: figureTable(report) },
    ...describeGaps(report),
    { type: 'trend', report },
    ...auditTables(report).map((table): Block => ({ type: 'table', table, mostRows: MOST_GROUPS })),
    ...describeErrors(report),
    ...answers,
    describeBreakdowns(report),
  ];
}
