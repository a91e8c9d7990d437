import { notice } from '../../model/notice.js';
import { isScored } from '../../model/result.js';
import { count } from '../../text/wording.js';
import { forEachVariant } from './rule.js';

/** Citations that cannot be read are in no figure. Where they are most of them, the measure has not done its job. */
export const citesReadably = forEachVariant(({ variant: { name, cases }, limits }) => {
  const styles = cases.filter(isScored).map(({ citing }) => citing);
  const unreadable = styles.filter((style) => style === 'unreadable').length;
  if (unreadable === 0) return [];
  const isMost = unreadable > styles.filter((style) => style === 'readable').length;
  const level = !isMost ? 'note' : limits['min-citation-accuracy'] ? 'incomplete' : 'caution';
  const message =
    `${name} cites in a style that cannot be read in ${count(unreadable, 'answer')}, so those citations are not ` +
    "checked. Cite by number, as in [1], or by a passage's id, title or file name, and return that with the passage.";
  return [notice(level, 'unreadable-citations', message)];
});
