import { placeOf } from '../model/place.js';
import { count } from '../text/wording.js';
import type { CaseUpdate, Updated } from './update.js';

const diff = ({ id, rewordings, ...place }: CaseUpdate, remark = ''): string[] => [
  `${placeOf(place)}: ${id}${remark}`,
  ...rewordings.flatMap(({ field, from, to }) => [`  ${field}`, `  - ${from}`, `  + ${to}`]),
  '',
];

/** Each edit as a diff, and what is left for the user to do. */
export function describeUpdate({ written, byHand, refused }: Updated, isDryRun: boolean): string {
  if (written.length + byHand.length + refused.length === 0) return 'No case in this report is stale.\n';
  const cases = count(written.length, 'case');
  const done = isDryRun
    ? `${cases} would be updated. Nothing was written.`
    : `Updated ${written.length > 0 ? cases : 'no file'}.`;
  const lines = [
    ...written.flatMap((each) => diff(each)),
    ...(byHand.length > 0 ? ['Make these edits yourself:', ''] : []),
    ...byHand.flatMap((each) => diff(each, ` (${each.why})`)),
    ...refused.flatMap(({ id, why }) => [`${id} was left as it is. ${why}`, '']),
    written.length > 0 && !isDryRun ? `${done} Check that the documents are right, and commit.` : done,
  ];
  return `${lines.join('\n')}\n`;
}
