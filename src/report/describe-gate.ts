import type { Report } from '../model/report.js';
import { describeAcceptances } from './accept.js';
import type { Block } from './blocks.js';
import { describeErrors } from './errors.js';
import { listFindings } from './findings.js';
import { listRemarks } from './remarks.js';
import { describeFaithfulChanges, describeSection, type SectionName, sortIntoSections } from './sections.js';
import { describeBreakdowns, describeVariants } from './tables.js';
import { describeTally } from './tally.js';

/** The sections whose claims can turn a check red. */
const ANSWERABLE: readonly SectionName[] = ['broken', 'worst', 'new'];

/** A run over a golden set, as a diff of what the assistant says: what broke, what was fixed, what else changed. */
export function describeGate(report: Report, isBrief: boolean): Block[] {
  const sections = sortIntoSections(listFindings(report), report);
  const describeSections = (isWanted: (name: SectionName) => boolean) =>
    sections.filter(([name]) => isWanted(name)).map((section) => describeSection(section, report, isBrief));
  const news = [...describeSections((name) => name !== 'old'), ...describeFaithfulChanges(report)];
  const tally = describeTally(report);

  const isCleanPass =
    report.status === 'passed' && !report.cautions?.length && report.variants.every(({ errors }) => errors === 0);
  if (isBrief && isCleanPass && tally.length > 0 && news.length === 0) return [{ type: 'remarks', remarks: tally }];

  const answerable = sections.flatMap(([name, findings]) => (ANSWERABLE.includes(name) ? findings : []));
  const reference: Block[] = [
    { type: 'trend', report },
    ...describeSections((name) => name === 'old'),
    describeBreakdowns(report),
  ];
  const figures: Block[] = [describeVariants(report), { type: 'remarks', remarks: listRemarks(report) }];
  // Where single cases tell the whole story, a comment's reader need not wade through the sums.
  const areCasesEnough =
    tally.length > 0 && report.variants.length === 1 && !sections.some(([name]) => name === 'worst');
  return [
    ...describeErrors(report),
    ...news,
    { type: 'remarks', remarks: tally },
    ...describeAcceptances(answerable, report),
    ...(isBrief && areCasesEnough ? [{ type: 'details' as const, summary: 'Figures', blocks: figures }] : figures),
    ...(isBrief ? [] : reference),
  ];
}
