import type { ReportCase } from '../model/case.js';
import { INLINE } from '../model/place.js';
import type { Report } from '../model/report.js';

/** A stored report can be edited by hand, so its addresses are linked only when they plainly lead to the web. */
export const isWebAddress = (url: string | null): url is string => url !== null && /^https?:\/\/[^\s()<>]+$/i.test(url);

export const isInRepository = ({ file }: ReportCase): boolean =>
  file !== INLINE && !/^(\/|[a-z]:)|(^|\/)\.\.(\/|$)/i.test(file);

/** Parentheses and asterisks would end or break a Markdown link. */
const encoded = (part: string): string =>
  encodeURIComponent(part.toWellFormed()).replace(/[()*]/g, (character) => `%${character.charCodeAt(0).toString(16)}`);

/** The case's file on GitHub, ready for `#L12`. A table is shown as text there, where its lines have anchors. */
export function fileUrl(goldenCase: ReportCase, { repository_url, commit }: Report['origin']): string | undefined {
  if (!isWebAddress(repository_url) || !commit || !isInRepository(goldenCase)) return undefined;
  const path = [commit, ...goldenCase.file.split('/')].map(encoded).join('/');
  return `${repository_url}/blob/${path}${/\.[ct]sv$/i.test(path) ? '?plain=1' : ''}`;
}

/** Where a case can be seen on the web: its trace in the tracing tool, or its line on GitHub. */
export function caseUrl(goldenCase: ReportCase, origin: Report['origin']): string | undefined {
  const traceUrl = goldenCase.trace?.url ?? null;
  if (goldenCase.trace) return isWebAddress(traceUrl) ? traceUrl : undefined;
  const file = fileUrl(goldenCase, origin);
  return file && `${file}#L${goldenCase.line}`;
}

export const shortCommit = (commit: string): string => commit.slice(0, 7);
