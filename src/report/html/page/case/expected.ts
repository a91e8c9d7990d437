// Which passages are the ones that a case expects retrieval to find. It names them by id, by text or by a quotation.
import { holdsQuotation } from '../../../../text/quotation.js';
import type { CaseView, PassageView } from '../../view.js';

const plain = (text: string): string => text.replace(/\s+/g, ' ').trim();

function isNamedBy({ id, text, from, isUnnamed }: PassageView, name: string, { passages }: CaseView): boolean {
  if (from) return false;
  const written = passages.find((each) => !each.from && each.id === name);
  // The case's own P2 is its second passage, and a retrieved passage may be called P2 for its place alone.
  const isPlace = isUnnamed || (written !== undefined && /^P\d+$/.test(name));
  return (id === name && !isPlace) || plain(text) === plain(written?.text ?? name) || holdsQuotation(text, name);
}

export const isExpected = (passage: PassageView, goldenCase: CaseView): boolean =>
  goldenCase.expected?.some((name) => isNamedBy(passage, name, goldenCase)) === true;

/** The expected passages that were not retrieved, each with its text where one of the `known` has it. */
export function missedIn(
  retrieved: readonly PassageView[],
  goldenCase: CaseView,
  known: readonly PassageView[],
): PassageView[] {
  const find = (passages: readonly PassageView[], name: string) =>
    passages.find((passage) => isNamedBy(passage, name, goldenCase));
  const missed = (goldenCase.expected ?? [])
    .filter((name) => !find(retrieved, name))
    .map((name) => find(known, name) ?? (/\s/.test(name) ? { id: '', text: name } : { id: name, text: '' }));
  return [...new Set(missed)];
}
