import type { Report } from '../../model/report.js';
import { excerpt } from '../../text/wording.js';
import { gapKind, passageKind, worseIn } from './address.js';
import type { PageData } from './page-data.js';

/** The answers behind each change, gap and passage of an audit, under the keys by which its overview links to them. */
export function answerLists({ audit, trend }: Report): PageData['lists'] {
  if (!audit) return [];
  const changes = (trend?.changes ?? []).map(({ figure, cases = [] }) => ({
    key: worseIn(figure),
    label: `Worse: ${audit.figures?.find((row) => row.figure === figure)?.title ?? figure}`,
    cases,
  }));
  const gaps = (audit.gaps ?? []).map(({ title, cases }, place) => ({
    key: gapKind(place),
    label: `Topic: ${excerpt(title, 60)}`,
    cases,
  }));
  const passages = audit.passages.map(({ name, excerpt: text, cases = [] }, place) => ({
    key: passageKind(place),
    label: `Passage: ${excerpt(name ?? text, 40)}`,
    cases,
  }));
  return [...changes, ...gaps, ...passages];
}
