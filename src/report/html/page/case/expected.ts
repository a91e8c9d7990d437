// Which passages are the ones that a case expects retrieval to find. It names them by id, by text or by a quotation.

import type { Passage, ReportCase } from '../../../../model/case.js';
import { holdsQuotation } from '../../../../text/quotation.js';
import { oneLine } from '../../../../text/wording.js';
import type { EvidencePassage } from '../results.js';

function isNamedBy({ id, text, from, unnamed }: EvidencePassage, name: string, { passages }: ReportCase): boolean {
  if (from) return false;
  const written = passages.find((each) => each.id === name);
  // The case's own P2 is its second passage, and a retrieved passage may be called P2 for its place alone.
  const isPlace = unnamed || (written !== undefined && /^P\d+$/.test(name));
  return (id === name && !isPlace) || oneLine(text) === oneLine(written?.text ?? name) || holdsQuotation(text, name);
}

export const isExpected = (passage: EvidencePassage, goldenCase: ReportCase): boolean =>
  goldenCase.expected_passages.some((name) => isNamedBy(passage, name, goldenCase));

/** The expected passages that were not retrieved, each with its text where one of the `known` has it. */
export function missedPassages(
  retrieved: readonly EvidencePassage[],
  goldenCase: ReportCase,
  known: readonly Passage[],
): Passage[] {
  const find = (passages: readonly EvidencePassage[], name: string) =>
    passages.find((passage) => isNamedBy(passage, name, goldenCase));
  const missed = goldenCase.expected_passages
    .filter((name) => !find(retrieved, name))
    .map((name) => find(known, name) ?? (/\s/.test(name) ? { id: '', text: name } : { id: name, text: '' }));
  return [...new Set(missed)];
}
