import type { View } from '../view.js';
import { element } from './element.js';
import { type Filter, KINDS, type Kind, type Match, ofKind } from './filter.js';

export interface Toolbar {
  node: HTMLElement;
  read(): Filter;
  reset(): void;
  showCounts(matches: readonly Match[]): void;
}

function menu(title: string, all: string, names: readonly string[]) {
  const select = element(
    'select',
    { 'aria-label': title },
    [all, ...names].map((name) => element('option', {}, name)),
  );
  return { select, chosen: () => (select.selectedIndex > 0 ? select.selectedIndex - 1 : undefined) };
}

export function createToolbar(view: View, onChange: () => void): Toolbar {
  const tags = [...new Set(view.cases.flatMap((each) => each.tags))].sort();
  const variantMenu = menu(
    'Variant',
    'All variants',
    view.variants.map(({ name }) => name),
  );
  const tagMenu = menu('Tag', 'All tags', tags);
  const search = element('input', { type: 'search', 'aria-label': 'Search', placeholder: 'Search cases', dir: 'auto' });

  // A filter that can never find anything in this report is only in the way.
  const chips = (Object.keys(KINDS) as Kind[])
    .filter((kind) => kind === 'All' || view.cases.some(({ answers }) => answers.some(KINDS[kind])))
    .map((kind) => ({
      kind,
      radio: element('input', { type: 'radio', name: 'kind', checked: kind === 'All' ? '' : undefined }),
      tally: element('small'),
    }));

  const node = element('form', { class: 'toolbar', role: 'search', autocomplete: 'off' }, [
    search,
    element(
      'div',
      { class: 'kinds', role: 'radiogroup', 'aria-label': 'Show' },
      chips.map(({ kind, radio, tally }) => element('label', {}, [radio, `${kind} `, tally])),
    ),
    view.variants.length > 1 && variantMenu.select,
    tags.length > 0 && tagMenu.select,
  ]);
  node.addEventListener('input', onChange);
  node.addEventListener('submit', (event) => event.preventDefault());

  return {
    node,
    read: () => ({
      search: search.value,
      kind: chips.find(({ radio }) => radio.checked)?.kind ?? 'All',
      variant: variantMenu.chosen(),
      tag: tags[tagMenu.chosen() ?? -1],
    }),
    reset: () => node.reset(),
    showCounts(matches) {
      for (const { kind, tally } of chips) tally.textContent = ofKind(matches, kind).length.toLocaleString('en');
    },
  };
}
