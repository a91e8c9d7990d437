import type { CaseView, View } from '../view.js';

export const linkTo = ({ id }: CaseView): string => `#${new URLSearchParams({ case: id })}`;

export function linkedCase({ cases }: View): CaseView | undefined {
  const id = new URLSearchParams(location.hash.slice(1)).get('case');
  // A URL cannot hold a lone surrogate, which an id can.
  return cases.find((each) => each.id.toWellFormed() === id);
}
