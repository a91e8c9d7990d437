// What `--show` prints: a case's texts, whole, as the judge gets them.
import { piecesOf } from '../judge/sentences.js';
import { shownHistory, shownPassages } from '../judge/shown.js';
import type { Case, Passage } from '../model/case.js';
import { placeOf } from '../model/place.js';

/** It has no `answer` when Claude would write one in the run. */
export type CasePreview = { goldenCase: Case; variant: string } & (
  | { answer?: string; passages: readonly Passage[] }
  | { error: string }
);

const indented = (text: string): string => text.replace(/^(?=.)/gm, '  ');
const section = (title: string, lines: readonly string[]): string[] => [`${title}:`, ...lines.map(indented)];

/** The judge gets metadata, and a passage that is JSON, field by field. */
function passageLines(passage: Passage): string[] {
  const isRecord = piecesOf(passage.text).some(({ field }) => field);
  const [shown] = shownPassages([isRecord ? passage : { ...passage, text: '' }]);
  return [...Object.values(shown?.sentences ?? {}), ...(isRecord ? [] : [passage.text])];
}

/** An endpoint that does not fit gives every case the same long error, which is printed once. */
function errorText(failed: CasePreview & { error: string }, all: readonly CasePreview[]): string {
  const first = all.find((each) => 'error' in each && each.error === failed.error) ?? failed;
  return first === failed ? failed.error : `The same as for ${first.goldenCase.id}.`;
}

function previewLines(preview: CasePreview, all: readonly CasePreview[]): string[] {
  const { id, query, history } = preview.goldenCase;
  const turns = shownHistory(history)?.map(({ role, content }) => `${role}: ${content}`);
  const asked = [
    `Case ${id} (${placeOf(preview.goldenCase)}; ${preview.variant})`,
    ...(turns ? section('History', turns) : []),
    ...section('Question', [query]),
  ];
  if ('error' in preview) return [...asked, ...section('Error, so nothing is judged', [errorText(preview, all)])];
  const { answer, passages } = preview;
  return [
    ...asked,
    ...(answer === undefined ? ['Answer: Claude writes it in the run.'] : section('Answer', [answer])),
    ...(passages.length === 0 ? ['Passages: none were retrieved.'] : []),
    ...passages.flatMap((passage, at) => section(`Passage ${at + 1} (${passage.id})`, passageLines(passage))),
  ];
}

export const renderPreviews = (previews: readonly CasePreview[]): string =>
  previews.map((preview) => `${previewLines(preview, previews).join('\n')}\n\n`).join('');
