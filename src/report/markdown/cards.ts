import { count } from '../../text/wording.js';
import type { Block, Card, Point } from '../blocks.js';
import { diffLines } from '../plain-text.js';
import { codeBlock, details, link, text, yamlString } from './escape.js';

/** A code block does not wrap, and this many characters fit a comment. */
const DIFF_WIDTH = 88;
const WRAPPED_LINE = new RegExp(`.{1,${DIFF_WIDTH}}(?: |$)|.{${DIFF_WIDTH}}`, 'gu');
const MOST_MINOR = 4;

function diffBlock(diff: Point['diff']): string[] {
  const lines = diffLines(diff).flatMap(({ sign, sentence }) =>
    (sentence.match(WRAPPED_LINE) ?? []).map((piece) => `${sign} ${piece.trimEnd()}`),
  );
  return lines.length > 0 ? codeBlock(lines.join('\n'), 'diff').split('\n') : [];
}

function listItem({ label, text: about, tally, diff, reason, quotations = [] }: Point): string {
  const lead = [
    ...(label ? [`**${text(label)}${about ? ':' : ''}**`] : []),
    ...(about ? [text(about)] : []),
    ...(tally ? [`<sub>${text(tally)}</sub>`] : []),
  ].join(' ');
  const evidence = quotations.map((each) => `${text(each.lead, 120)}: “${text(each.text)}”`);
  const why = [...evidence, ...(reason ? [`_${text(reason, 300)}_`] : [])];
  return [`- ${lead}`, ...diffBlock(diff), ...(why.length > 0 ? [`> ${why.join('<br>')}`] : [])].join('\n  ');
}

export function cardMarkdown({ question, id, place, url, facts, points, minor }: Card): string {
  const name = url || place === undefined ? link(id, url) : `${text(id, 80)} (${text(place, 160)})`;
  const heading = `**${text(question, 160) || '(no query)'}**<br><sub>${[name, ...facts.map((fact) => text(fact))].join(' · ')}</sub>`;
  const minors = minor.length > 0 ? [minor.slice(0, MOST_MINOR).map(listItem).join('\n')] : [];
  return [[heading, ...points.map(listItem)].join('\n'), ...details(count(minor.length, 'minor claim'), minors)].join(
    '\n\n',
  );
}

export function acceptMarkdown({ summary, entries, isInConfig }: Block<'accept'>, most: number): string[] {
  const lines = entries
    .slice(0, most)
    .flatMap(({ id, comment, acceptances }) => [
      ...(comment ? [`  # ${comment}`] : []),
      `  ${/^[a-z][\w-]*$/i.test(id) ? id : yamlString(id)}:`,
      ...acceptances.flatMap(({ claim, reason }) => [
        `    - claim: ${yamlString(claim)}`,
        `      reason: ${yamlString(reason)}`,
      ]),
    ]);
  const snippet = [...(isInConfig ? [] : ['accept:']), ...lines].join('\n');
  return details(summary, lines.length > 0 ? [codeBlock(snippet, 'yaml')] : []);
}
