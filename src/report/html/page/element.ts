import type { Stretch } from '../view.js';

export type Child = Node | string | false | undefined;
type Children = Child | readonly Child[];
type Attributes = Record<string, string | undefined>;

/** The page's only way to make elements. A string child becomes a text node, so no text is ever parsed as markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  children: Children = [],
): HTMLElementTagNameMap[Tag] {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) if (value !== undefined) node.setAttribute(name, value);
  fill(node, children);
  return node;
}

export function fill(node: Element, children: Children): void {
  node.replaceChildren();
  for (const child of [children].flat()) if (child) node.append(child);
}

export function button(attributes: Attributes, children: Children, onClick?: () => void): HTMLButtonElement {
  const node = element('button', { type: 'button', ...attributes }, children);
  if (onClick) node.addEventListener('click', onClick);
  return node;
}

export const fold = (kind: string, summary: Children, children: readonly Child[]): HTMLDetailsElement =>
  element('details', { class: kind }, [element('summary', {}, summary), ...children]);

/** Words from a case or an answer. They run in their own direction, and the search highlights them. */
export const words = <Tag extends keyof HTMLElementTagNameMap>(tag: Tag, text: Children, kind?: string) =>
  element(tag, { class: kind, dir: 'auto', 'data-words': '' }, text);

/**
 * Wraps stretches of a node's text, whatever elements it has already: sentences, changes and search hits can lie across
 * one another. Of stretches that overlap, the earlier keeps the shared part.
 */
export function wrapStretches<Each extends Stretch>(
  node: Element,
  stretches: readonly Each[],
  wrap: (text: string, stretch: Each) => Node,
): void {
  const sorted = [...stretches].sort((a, b) => a.start - b.start);
  const walker = document.createTreeWalker(node, NodeFilter.SHOW_TEXT);
  const leaves: Text[] = [];
  while (walker.nextNode()) leaves.push(walker.currentNode as Text);

  let [offset, next] = [0, 0];
  for (const leaf of leaves) {
    const { data } = leaf;
    const pieces = new DocumentFragment();
    let done = 0;
    for (let stretch = sorted[next]; stretch && stretch.start < offset + data.length; stretch = sorted[++next]) {
      const [start, end] = [Math.max(done, stretch.start - offset), Math.min(data.length, stretch.end - offset)];
      if (end > start) {
        pieces.append(data.slice(done, start), wrap(data.slice(start, end), stretch));
        done = end;
      }
      if (stretch.end > offset + data.length) break;
    }
    if (done > 0) leaf.replaceWith(pieces, data.slice(done));
    offset += data.length;
  }
}
