import { DETAIL_KINDS, type DetailKind } from '../promote/personal-details.js';
import { costLine } from '../report/headline.js';
import { count, listSome } from '../text/wording.js';
import type { Promoted } from './promote.js';

const indented = (heading: string, items: readonly string[]): string[] =>
  items.length > 0 ? ['', heading, ...items.map((item) => `  ${item}`)] : [];

function describeDetails({ replaced, usage }: Promoted, keepsDetails: boolean): string[] {
  if (keepsDetails) return ['Personal details were kept, as asked.'];
  const counts = (Object.keys(DETAIL_KINDS) as DetailKind[]).flatMap((kind) => {
    const [one, several] = DETAIL_KINDS[kind];
    return replaced[kind] ? count(replaced[kind], one, several) : [];
  });
  return [
    counts.length > 0 ? `Replaced with stand-ins: ${counts.join(', ')}.` : 'No personal detail was found.',
    ...(usage ? [] : ['Without Claude, names and addresses could not be looked for, nor expected facts written.']),
  ];
}

/** What was done and what is left to do, for the user. It quotes no user. */
export function describePromotion(promoted: Promoted, keepsDetails: boolean): string {
  const { file, added, duplicates, unanswered, failed, warnings, usage } = promoted;
  const isIdle = added.length + duplicates.length + failed.length + warnings.length === 0;
  const lines = [
    ...(added.length > 0
      ? [
          `Added ${count(added.length, 'case')} to ${file}: ${listSome(added)}.`,
          'Each is a known fault, which counts for nothing until it first passes on the base branch.',
          ...describeDetails(promoted, keepsDetails),
          "The cases hold users' words, so read them before you commit.",
        ]
      : [`No case was added.${isIdle ? ' No answer is seriously flawed: choose some with --id.' : ''}`]),
    ...indented(
      'Already in the golden set:',
      duplicates.map(({ id, sameAs }) => `${id} asks the same as ${sameAs}`),
    ),
    ...indented(
      'For you to decide, since their passages lack the answer. Write the page and add "expected_facts", or set "answerable: false":',
      unanswered,
    ),
    ...indented(
      'Left out, since they could not be made ready to commit:',
      failed.map(({ id, error }) => `${id}: ${error}`),
    ),
    ...(usage ? ['', `Cost: ${costLine({ usage, estimate: null })}.`] : []),
  ];
  return `${lines.join('\n')}\n`;
}
