// What an audit's users asked and did not get.
import type { AuditGap } from '../model/audit.js';
import type { Report } from '../model/report.js';
import { count } from '../text/wording.js';
import { rateWithRange } from './audit.js';
import type { Block } from './blocks.js';
import { isWebAddress } from './links.js';

const MOST_GAPS = 8;

export const GAP_CAUSE_TEXT: Readonly<Record<NonNullable<AuditGap['cause']>, string>> = {
  missing: 'Not in the passages: write a page, or fix retrieval',
  mishandled: 'In the passages, but refused or got wrong',
  'off-topic': "Off the product's subject",
};

/** `3 refused, 1 flawed`. */
export const gapTally = ({ refused, flawed }: AuditGap): string =>
  [refused > 0 && `${refused} refused`, flawed > 0 && `${flawed} flawed`].filter(Boolean).join(', ');

function footnoteOf({ audit }: Report, gaps: readonly AuditGap[]): string {
  const rest = gaps.slice(MOST_GAPS);
  const others = count(
    rest.reduce((sum, { cases }) => sum + cases.length, 0),
    'more question',
  );
  const of = gaps[0]?.of ?? 0;
  return [
    ...(rest.length > 0 ? [`report.html has ${others}, in ${count(rest.length, 'topic')}.`] : []),
    ...(of < (audit?.judged ?? 0) ? [`The topics are those of a random ${count(of, 'answer')}.`] : []),
    ...(gaps.slice(0, MOST_GAPS).some(({ cause }) => cause === null)
      ? ['Where there is no cause, it takes Claude to read the passages.']
      : []),
    ...(audit?.withheld ? [`Titles are made from users' words, which "show-text: true" shows.`] : []),
  ].join(' ');
}

/** The largest topics, and a few questions of each with their traces. */
export function describeGaps(report: Report): Block[] {
  const gaps = report.audit?.gaps ?? [];
  const shown = gaps.slice(0, MOST_GAPS);
  if (shown.length === 0) return [];
  const topics = {
    title: 'What users asked and did not get',
    header: ['Topic', 'Share of answers', 'In the sample', 'Likely cause'],
    rows: shown.map((gap) => [
      gap.title,
      rateWithRange({ rate: gap.share, interval: gap.interval }),
      gapTally(gap),
      gap.cause ? GAP_CAUSE_TEXT[gap.cause] : '–',
    ]),
    footnote: footnoteOf(report, gaps),
  };
  const all = shown.flatMap(({ title, examples }) => examples.map((example) => ({ title, ...example })));
  const hasText = !report.audit?.withheld;
  const examples = {
    title: 'Questions that got no good answer',
    header: ['Trace', 'Topic', ...(hasText ? ['Question'] : [])],
    rows: all.map(({ id, title, query }) => [id, title, ...(hasText ? [query] : [])]),
    links: all.map(({ url = null }) => (isWebAddress(url) ? url : undefined)),
  };
  return [
    { type: 'table', table: topics },
    { type: 'details', summary: 'Examples of each topic', blocks: [{ type: 'table', table: examples }] },
  ];
}
