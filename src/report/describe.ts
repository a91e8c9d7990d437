// Describes a report once, as a list of blocks. Markdown and the terminal only lay these out.
import { JUDGES } from '../model/judges.js';
import type { Report } from '../model/report.js';
import type { Block } from './blocks.js';
import { describeAudit } from './describe-audit.js';
import { describeGate } from './describe-gate.js';
import { footerFacts, headline, verdictTone } from './headline.js';
import { isWebAddress, shortCommit } from './links.js';
import { listWarnings } from './remarks.js';

export interface DescribeOptions {
  /** For a pull request's comment: leaves out whatever the change did not touch. */
  isBrief?: boolean;
  /** Stands last, after the ways to answer a red check. */
  advice?: string;
}

export function describeReport(report: Report, { isBrief = false, advice }: DescribeOptions = {}): Block[] {
  const { commit, run_url } = report.origin;
  return [
    { type: 'verdict', tone: verdictTone(report.status, report), ...headline(report), gate: report.name },
    { type: 'warnings', warnings: listWarnings(report) },
    ...(report.audit ? describeAudit(report) : describeGate(report, isBrief)),
    { type: 'remarks', remarks: advice === undefined ? [] : [advice] },
    {
      type: 'footer',
      facts: footerFacts(report),
      commit: commit ? shortCommit(commit) : undefined,
      runUrl: isWebAddress(run_url) ? run_url : undefined,
      caveat: JUDGES[report.judge.kind].caveat,
    },
  ];
}
