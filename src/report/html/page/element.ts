export type Child = Node | string | false | undefined;

/** The page's only way to make elements. A string child becomes a text node, so no text is ever parsed as markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string | undefined> = {},
  children: Child | readonly Child[] = [],
): HTMLElementTagNameMap[Tag] {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) if (value !== undefined) node.setAttribute(name, value);
  fill(node, children);
  return node;
}

export function fill(node: Element, children: Child | readonly Child[]): void {
  node.replaceChildren();
  for (const child of [children].flat()) if (child) node.append(child);
}

export function button(
  attributes: Record<string, string | undefined>,
  children: Child | readonly Child[],
  onClick: () => void,
): HTMLButtonElement {
  const node = element('button', { type: 'button', ...attributes }, children);
  node.addEventListener('click', onClick);
  return node;
}

export interface Stretch {
  start: number;
  end: number;
}

/** The whole text, with each stretch wrapped. Of stretches that start together the first is kept. */
export function wrapStretches<Each extends Stretch>(
  text: string,
  stretches: readonly Each[],
  wrap: (words: string, stretch: Each) => Node,
): Child[] {
  const pieces: Child[] = [];
  let done = 0;
  for (const stretch of [...stretches].sort((a, b) => a.start - b.start)) {
    const start = Math.max(done, stretch.start);
    if (stretch.end <= start) continue;
    pieces.push(text.slice(done, start), wrap(text.slice(start, stretch.end), stretch));
    done = stretch.end;
  }
  return [...pieces, text.slice(done)];
}
