// Users' text, with the sentences, changes, evidence and search hits in it marked.
import { type ComponentChildren, createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { type SearchTerm, searchHits } from './browse/search.js';
import type { Stretch } from './stretch.js';

export interface Highlight extends Stretch {
  wrap(children: ComponentChildren): ComponentChildren;
}

/** Highlights of one kind. Of two that overlap, the earlier keeps the shared part. */
export type Layer = readonly Highlight[];

export const SearchContext = createContext<readonly SearchTerm[]>([]);

export const layer = (stretches: readonly Stretch[], wrap: Highlight['wrap']): Layer =>
  stretches.map(({ start, end }) => ({ start, end, wrap }));

/** A part of the text. Each layer lies inside the one before it, and is cut where it crosses that one's edges. */
export function highlighted(text: string, [outer, ...inner]: readonly Layer[], part: Stretch): ComponentChildren {
  if (!outer) return text.slice(part.start, part.end);
  const within = outer.filter(({ start, end }) => start < part.end && end > part.start);
  const pieces: ComponentChildren[] = [];
  let done = part.start;
  for (const highlight of within.sort((a, b) => a.start - b.start)) {
    const [start, end] = [Math.max(done, highlight.start), Math.min(part.end, highlight.end)];
    if (end <= start) continue;
    if (start > done) pieces.push(highlighted(text, inner, { start: done, end: start }));
    pieces.push(highlight.wrap(highlighted(text, inner, { start, end })));
    done = end;
  }
  if (done < part.end) pieces.push(highlighted(text, inner, { start: done, end: part.end }));
  return pieces;
}

export const useSearchHits = (text: string): Layer =>
  layer(searchHits(text, useContext(SearchContext)), (hit) => <mark class="hit">{hit}</mark>);

export function Words({ text, layers = [] }: { text: string; layers?: readonly Layer[] }) {
  return <>{highlighted(text, [...layers, useSearchHits(text)], { start: 0, end: text.length })}</>;
}

interface TextProps {
  as?: 'span' | 'p' | 'b' | 'bdi' | 'li' | 'dd' | 'pre';
  class?: string;
  text: string;
  layers?: readonly Layer[];
}

/** An element of users' words, which run in their own direction. */
export function UserText({ as: Tag = 'span', class: kind, ...words }: TextProps) {
  return (
    <Tag class={kind} dir="auto">
      <Words {...words} />
    </Tag>
  );
}
