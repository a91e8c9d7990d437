// The passages that the base had and this run lacks, and the reverse.
import type { ComponentChildren } from 'preact';
import { excerpt } from '../../../../text/wording.js';
import type { Stretch } from '../stretch.js';
import { Badge } from '../tones.js';
import { type Layer, layer, UserText } from '../words.js';
import type { PassageChanges } from './difference.js';

/** How much of a passage is quoted here. The whole of it is among the passages. */
const QUOTED = 160;
const AROUND_EDIT = 60;
/** More changed passages than this would push the answers out of sight. */
const MOST_UNFOLDED = 3;

export const removedWords = (stretches: readonly Stretch[] = []): Layer =>
  layer(stretches, (text) => <del>{text}</del>);
export const addedWords = (stretches: readonly Stretch[] = []): Layer => layer(stretches, (text) => <ins>{text}</ins>);

export const countChanges = ({ lost, gained, edited, isReordered }: PassageChanges): number =>
  lost.length + gained.length + edited.length + Number(isReordered);

/** The part of a passage in which its edits begin. */
function EditedPart({ text, edits, start }: { text: string; edits: Layer; start: number }) {
  const end = start + QUOTED + AROUND_EDIT;
  const lead = start > 0 ? '…' : '';
  const shift = lead.length - start;
  const shifted = edits.map((edit) => ({ ...edit, start: edit.start + shift, end: edit.end + shift }));
  return <UserText text={lead + text.slice(start, end) + (end < text.length ? '…' : '')} layers={[shifted]} />;
}

export function PassageChangeList({ changes }: { changes: PassageChanges }) {
  const { lost, gained, edited, isReordered } = changes;
  const item = (label: string, mood: string, id: string, quoted: ComponentChildren) => (
    <li>
      <Badge mood={mood}>{label}</Badge>
      <div>
        {id && <UserText as="b" text={id} />}
        {quoted}
      </div>
    </li>
  );
  const list = (
    <ul class="passage-changes" aria-label="Changes in the passages">
      {lost.map(({ id, text }) => item('gone', 'bad', id, <UserText text={excerpt(text, QUOTED)} />))}
      {gained.map(({ id, text }) => item('new', 'news', id, <UserText text={excerpt(text, QUOTED)} />))}
      {edited.map(({ id, before, now, edits: { removed, added } }) => {
        const first = Math.min(removed[0]?.start ?? before.length, added[0]?.start ?? now.length);
        const start = first > AROUND_EDIT ? before.lastIndexOf(' ', first - AROUND_EDIT) + 1 || first - AROUND_EDIT : 0;
        return item('edited', 'doubt', id, [
          <EditedPart text={before} edits={removedWords(removed)} start={start} />,
          <EditedPart text={now} edits={addedWords(added)} start={start} />,
        ]);
      })}
      {isReordered && item('moved', '', '', 'The passages come in another order.')}
    </ul>
  );
  if (countChanges(changes) <= MOST_UNFOLDED) return list;
  const tally = Object.entries({ gone: lost, new: gained, edited }).flatMap(([how, { length }]) =>
    length > 0 ? `${length} ${how}` : [],
  );
  return (
    <details>
      <summary>Passages: {tally.join(', ')}</summary>
      {list}
    </details>
  );
}
