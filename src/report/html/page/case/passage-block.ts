import type { EvidenceView, PassageView } from '../../view.js';
import { type Child, element, words, wrapStretches } from '../element.js';
import { badge } from '../tones.js';
import { recordText } from './record.js';
import { isMetadata } from './stage.js';

/** `closest` is the nearest that the passages come to a claim, and is marked so as not to look like support. */
export interface Marked extends EvidenceView {
  kind: 'evidence' | 'closest';
}

function metadataList({ metadata }: PassageView, marked: readonly Marked[]): Child {
  const entries = metadata?.map(({ name, value }) => {
    const kind = marked.find((each) => isMetadata(each) && each.field === name)?.kind;
    return element('div', {}, [
      element('dt', { dir: 'auto' }, name),
      words('dd', kind ? element('mark', { class: kind }, value) : value),
    ]);
  });
  return entries && element('dl', {}, entries);
}

/** `number` is the one by which an answer would cite the passage. */
export function passageBlock(
  passage: PassageView,
  { number, badges = [], marked = [] }: { number?: number; badges?: readonly Child[]; marked?: readonly Marked[] },
): HTMLElement {
  const { id, from, reason } = passage;
  const text = recordText(passage.text) ?? words('p', passage.text, 'text');
  wrapStretches(text, marked, (part, { kind }) => element('mark', { class: kind }, part));
  const title =
    from === 'acceptance'
      ? ['Accepted in the config']
      : [
          number !== undefined && !from && id !== `P${number}` && element('span', { class: 'number' }, String(number)),
          id && words('bdi', id),
          from && badge('from an earlier turn'),
          ...badges,
        ];
  return element('section', { class: from === 'acceptance' ? 'passage acceptance' : 'passage' }, [
    element('h4', {}, title),
    metadataList(passage, marked),
    text,
    reason && element('p', { class: 'aside', dir: 'auto' }, `Reason: ${reason}`),
  ]);
}
