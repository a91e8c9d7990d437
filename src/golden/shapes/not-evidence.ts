import { arePiecesOfAnswer, holdsOnlyNames } from '../../input/evidence.js';
import { excerpt } from '../../text/wording.js';
import type { Columns } from './columns.js';
import type { CaseDraft } from './read-case.js';

function withhold(draft: CaseDraft, why: string): void {
  delete draft.passages;
  draft.whyAbsent = { passages: `no passages: ${why}` };
}

/**
 * Takes from the cases what stands in their passages' place and is no evidence. They then lack passages, which stops a
 * run unless a pipeline supplies them.
 */
export function withholdNonEvidence(drafts: readonly CaseDraft[], columns: Columns): void {
  const [path = 'passages'] =
    columns.used.get('passages')?.keys() ?? columns.used.get('reference_passages')?.keys() ?? [];
  const withPassages = drafts.filter(({ passages }) => passages?.length);
  const answersOf = ({ answers }: CaseDraft) => [...answers.values()].join('\n');
  const names = withPassages.filter(({ passages = [] }) => holdsOnlyNames(passages, path));
  // Among cases with text, one whose answer gives the link was asked for just that.
  const givesLink = (draft: CaseDraft) =>
    names.length < withPassages.length && draft.passages?.some(({ text }) => answersOf(draft).includes(text));
  for (const draft of names.filter((each) => !givesLink(each))) {
    const sample = excerpt(draft.passages?.[0]?.text ?? '', 60);
    withhold(
      draft,
      `"${path}" holds only names or links, such as "${sample}". Give the documents' text, or a local file as file://PATH.`,
    );
  }
  if (withPassages.every((draft) => arePiecesOfAnswer(draft.passages ?? [], answersOf(draft), path))) {
    for (const draft of withPassages)
      withhold(draft, `"${path}" holds pieces of the answer, which would support itself.`);
  }
}
