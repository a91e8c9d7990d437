import * as core from '@actions/core';
import type { Report } from '../model/report.js';
import { badgesOf, contradiction, findingsOf, verdictLabel } from '../report/findings.js';
import { isInRepository } from '../report/links.js';
import { logSafe } from '../text/log.js';
import { excerpt, formatScore } from '../text/wording.js';

/** GitHub shows ten of each severity for a step. The rest are left for the verdict and for warnings. */
const MOST_ANNOTATIONS = 7;
const MOST_CLAIMS = 5;

/** Marks the worst gated cases on their lines in the golden files. Only a blocking failure makes them errors. */
export function annotate(report: Report): void {
  const failing = new Set(report.checks.filter(({ outcome }) => outcome === 'failed').map(({ variant }) => variant));
  const findings = findingsOf(report).filter(
    ({ variant, goldenCase }) => variant.gated && !goldenCase.waive && isInRepository(goldenCase),
  );
  for (const finding of findings.slice(0, MOST_ANNOTATIONS)) {
    const { variant, goldenCase, result, claims, remarks } = finding;
    const lines = claims.slice(0, MOST_CLAIMS).flatMap((claim) => {
      const against = contradiction(claim);
      return [
        `${verdictLabel(claim)}: ${claim.claim}`,
        ...(against ? [`But ${against.passage} says: ${against.text}`] : []),
      ];
    });
    const title = [`${goldenCase.id}: ${variant.name} scores ${formatScore(result.score)}`, ...badgesOf(finding)].join(
      ', ',
    );
    const write =
      failing.has(variant.name) && !report.limits['warn-only'] && !report.overridden ? core.error : core.warning;
    write(logSafe([...remarks, ...lines].map((line) => excerpt(line, 300)).join('\n')), {
      title: logSafe(excerpt(title, 200)),
      file: logSafe(goldenCase.file),
      startLine: goldenCase.line,
    });
  }
}
