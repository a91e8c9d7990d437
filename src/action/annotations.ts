import * as core from '@actions/core';
import { exitCodeOf } from '../gate/decide.js';
import type { Report } from '../model/report.js';
import { describeFinding, explainsVerdict, listFindings } from '../report/findings.js';
import { isInRepository } from '../report/links.js';
import { plainText } from '../report/plain-text.js';
import { chooseSection, type SectionName } from '../report/sections.js';
import { logSafe } from '../text/log.js';
import { excerpt } from '../text/wording.js';

/** GitHub shows ten of each severity for a step. The rest are left for the verdict and for warnings. */
const MOST_ANNOTATIONS = 7;

/** Known and flaky cases would mark every pull request, so they are marked only where they explain the verdict. */
const ANNOTATED: readonly SectionName[] = ['broken', 'unsettled', 'worst', 'new', 'fixed'];

/** Marks cases on their lines in the golden files. Only those that block the merge are errors. */
export function annotate(report: Report): void {
  const isBlocked = report.status === 'failed' && exitCodeOf(report) !== 0;
  const findings = listFindings(report).filter(
    (finding) =>
      ANNOTATED.includes(chooseSection(finding, report)) &&
      !finding.goldenCase.waive &&
      isInRepository(finding.goldenCase),
  );
  for (const finding of findings.slice(0, MOST_ANNOTATIONS)) {
    const { id, facts, points, minor } = describeFinding(finding, report);
    const problem = isBlocked && explainsVerdict(finding) ? core.error : core.warning;
    const write = finding.result.state === 'fixed' ? core.notice : problem;
    write(logSafe(plainText(points.length > 0 ? points : minor).join('\n')), {
      title: logSafe(excerpt(`${id}: ${facts.join(', ')}`, 200)),
      file: logSafe(finding.goldenCase.file),
      startLine: finding.goldenCase.line,
    });
  }
}
