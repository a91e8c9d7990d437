import type { ReportCase } from '../../model/case.js';
import type { Report } from '../../model/report.js';
import { count, formatScore, listSome } from '../../text/wording.js';
import { badgesOf, contradiction, type ErrorGroup, type Finding, verdictLabel } from '../findings.js';
import { fileUrl } from '../links.js';
import { codeBlock, text } from './escape.js';

const MOST_CLAIMS = 4;

function place(goldenCase: ReportCase, origin: Report['origin']): string {
  const { id, file, line } = goldenCase;
  const url = fileUrl(goldenCase, origin);
  return url ? `[${text(id, 80)}](${url}#L${line})` : `${text(id, 80)} (${text(file, 120)}:${line})`;
}

export function findingBlock(finding: Finding, report: Report): string {
  const { variant, goldenCase, result, claims, remarks } = finding;
  const facts = [
    place(goldenCase, report.origin),
    ...(report.variants.length > 1 ? [text(variant.name, 80)] : []),
    `score ${formatScore(result.score, report.limits['min-case-score'])}`,
    ...badgesOf(finding).map((badge) => (badge === 'newly flawed' ? `**${badge}**` : text(badge))),
  ];
  const items = claims.slice(0, MOST_CLAIMS).map((claim) => {
    const against = contradiction(claim);
    const quote = against ? `\n  > ${text(against.passage, 80)}: “${text(against.text)}”` : '';
    return `- **${verdictLabel(claim)}:** ${text(claim.claim, 300)}${quote}`;
  });
  if (claims.length > MOST_CLAIMS) items.push(`- and ${count(claims.length - MOST_CLAIMS, 'more claim')}`);
  return [
    `**${text(goldenCase.query, 160) || '(no query)'}**<br><sub>${facts.join(' · ')}</sub>`,
    ...remarks.map((remark) => `- ${text(remark)}`),
    ...items,
  ].join('\n');
}

export function errorBlock({ message, ids }: ErrorGroup): string {
  const [first = '', ...rest] = message.split('\n');
  const summary = `**${count(ids.length, 'error')}:** ${text(first, 500)}`;
  const output = rest.length > 0 ? `\n\n${codeBlock(rest.join('\n'))}\n\n` : '<br>';
  return `${summary}${output}<sub>${text(listSome(ids))}</sub>`;
}
