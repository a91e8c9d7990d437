import type { ReportCase } from '../../model/case.js';
import type { Claim } from '../../model/claim.js';
import { INLINE, placeOf } from '../../model/place.js';
import type { Report } from '../../model/report.js';
import { count, formatScore, listSome } from '../../text/wording.js';
import type { ErrorGroup } from '../errors.js';
import { badgesOf, contradiction, type Finding, verdictLabel } from '../findings.js';
import { fileUrl } from '../links.js';
import { traceLink } from './audit.js';
import { codeBlock, fold, text, yamlString } from './escape.js';

const MOST_CLAIMS = 4;
const LONGEST_ANSWER = 240;
/** YAML allows a key no more than 1,024 characters, escapes included. */
const LONGEST_ID = 160;

function place(goldenCase: ReportCase, origin: Report['origin']): string {
  const { id, file, line, trace } = goldenCase;
  if (trace) return traceLink(goldenCase);
  const url = fileUrl(goldenCase, origin);
  return url
    ? `[${text(id, 80)}](${url}#L${line})`
    : `${text(id, 80)} (${file === INLINE ? text(placeOf(goldenCase), 120) : `${text(file, 120)}:${line}`})`;
}

function claimItems(claims: readonly Claim[]): string[] {
  const items = claims.slice(0, MOST_CLAIMS).map((claim) => {
    const against = contradiction(claim);
    const reason = claim.reason ? `<br>${text(claim.reason, 300)}` : '';
    const quote = against ? `\n  > ${text(against.passage, 80)}: “${text(against.text)}”` : '';
    return `- **${verdictLabel(claim)}:** ${text(claim.claim, 300)}${reason}${quote}`;
  });
  return claims.length > MOST_CLAIMS ? [...items, `- and ${count(claims.length - MOST_CLAIMS, 'more claim')}`] : items;
}

/** The answer's own sentences, since one that equals an acceptance is supported whatever the judge says. */
function acceptSnippet({ variant, goldenCase: { id, trace }, result: { answer }, claims, minor }: Finding): string[] {
  const flagged = (claims.length > 0 ? claims : minor).slice(0, MOST_CLAIMS);
  const sentences = [...new Set(flagged.map(({ start, end, claim }) => answer.slice(start, end) || claim))];
  if (trace || !variant.gated || sentences.length === 0 || id.length > LONGEST_ID) return [];
  const entries = sentences.map((each) => `    - claim: ${yamlString(each)}\n      reason: Say how you know this`);
  const snippet = ['accept:', `  ${/^[a-z][\w-]*$/i.test(id) ? id : yamlString(id)}:`, ...entries].join('\n');
  return fold('Is the judge wrong? Add this to the config', [codeBlock(snippet, snippet.length, 'yaml')]);
}

export function findingBlock(finding: Finding, report: Report): string {
  const { variant, goldenCase, result, claims, minor, remarks, cause, example, isNew } = finding;
  const facts = [
    place(goldenCase, report.origin),
    ...(report.variants.length > 1 ? [text(variant.name, 80)] : []),
    `score ${formatScore(result.score, report.limits['min-case-score'])}`,
    ...badgesOf(finding).map((badge) => (badge === 'newly flawed' ? `**${badge}**` : text(badge))),
  ];
  const base = example !== undefined || isNew ? result.base : undefined;
  const hasOwnReasons = claims.length === 0 || claims.some(({ reason }) => reason);
  const quoted = (answer: string) => (answer.trim() === '' ? 'nothing' : `“${text(answer, LONGEST_ANSWER)}”`);
  const lines = [
    `**${text(goldenCase.query, 160) || '(no query)'}**<br><sub>${facts.join(' · ')}</sub>`,
    ...(cause ? [`- ${text(cause)}`] : []),
    ...claimItems(claims),
    ...remarks.filter((remark) => remark !== cause).map((remark) => `- ${text(remark)}`),
    ...(base && !hasOwnReasons && report.judge.kind === 'claude' && result.reasoning
      ? [`- _Judge:_ ${text(result.reasoning)}`]
      : []),
    ...(base && base.answer !== result.answer && claims.length === 0 ? [`- _Now:_ ${quoted(result.answer)}`] : []),
    ...(base ? [`- _Base:_ ${base.answer === result.answer ? 'the same answer' : quoted(base.answer)}`] : []),
  ];
  const minors = minor.length > 0 ? [claimItems(minor).join('\n')] : [];
  return [lines.join('\n'), ...fold(count(minor.length, 'minor claim'), minors), ...acceptSnippet(finding)].join(
    '\n\n',
  );
}

export function errorBlock({ message, ids }: ErrorGroup): string {
  const [first = '', ...rest] = message.split('\n');
  const summary = `**${count(ids.length, 'error')}:** ${text(first, 500)}`;
  const output = rest.length > 0 ? `\n\n${codeBlock(rest.join('\n'))}\n\n` : '<br>';
  return `${summary}${output}<sub>${text(listSome(ids))}</sub>`;
}
