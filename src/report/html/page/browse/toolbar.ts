import type { Address } from '../../address.js';
import type { View } from '../../view.js';
import { element } from '../element.js';
import { type Kind, ofKind } from './filter.js';
import type { Screen } from './screen.js';
import type { Run } from './trail.js';

/** Further kinds go into a menu, so that the toolbar stays one line. */
const MOST_CHIPS = 6;

export interface Toolbar {
  node: HTMLElement;
  show(screen: Screen): void;
}

const option = (value: string, label = value) => element('option', { value }, label);

export function createToolbar(
  view: View,
  kinds: readonly Kind[],
  onChange: (filters: Address, run?: Run) => void,
): Toolbar {
  let filters: Address = {};
  const change = (changed: Address, run?: Run) => onChange({ ...filters, ...changed }, run);

  function menu(key: keyof Address, title: string, options: readonly HTMLOptionElement[]): HTMLSelectElement {
    const select = element('select', { 'aria-label': title }, options);
    select.addEventListener('change', () => change({ [key]: select.value || undefined }));
    return select;
  }

  const search = element('input', { type: 'search', 'aria-label': 'Search', placeholder: 'Search cases', dir: 'auto' });
  search.addEventListener('input', () => change({ search: search.value || undefined }, 'typing'));

  const inChips = kinds.length > MOST_CHIPS + 1 ? MOST_CHIPS : kinds.length;
  const chips = [undefined, ...kinds.slice(0, inChips)].map((kind) => {
    const radio = element('input', { type: 'radio', name: 'kind', value: kind?.key ?? 'all' });
    radio.addEventListener('change', () => change({ show: kind?.key }));
    return { kind, radio, tally: element('small') };
  });
  const others = kinds.slice(inChips).map((kind) => ({ kind, entry: option(kind.key) }));
  const more = menu('show', 'More filters', [option('', 'More…'), ...others.map(({ entry }) => entry)]);

  const tags = [...new Set(view.cases.flatMap((each) => each.tags))].sort();
  const variants = view.variants.map(({ name }) => option(name));
  const variantMenu = menu('variant', 'Variant', [option('', 'All variants'), ...variants]);
  const tagMenu = menu('tag', 'Tag', [option('', 'All tags'), ...tags.map((tag) => option(tag))]);

  const node = element('form', { class: 'toolbar', role: 'search', autocomplete: 'off' }, [
    search,
    element('div', { class: 'kinds', role: 'group', 'aria-label': 'Show' }, [
      ...chips.map(({ kind, radio, tally }) => element('label', {}, [radio, `${kind?.label ?? 'All'} `, tally])),
      others.length > 0 && more,
    ]),
    variants.length > 1 && variantMenu,
    tags.length > 0 && tagMenu,
  ]);
  node.addEventListener('submit', (event) => event.preventDefault());

  let counted: Screen['narrowed'] | undefined;
  function show({ address, filter, narrowed }: Screen): void {
    filters = { show: filter.kind?.key, variant: filter.variant, tag: filter.tag, search: address.search };
    // Setting it anew would move the caret, and end a composition.
    if (search.value !== (address.search ?? '')) search.value = address.search ?? '';
    for (const { kind, radio } of chips) radio.checked = kind === filter.kind;
    more.value = others.find(({ kind }) => kind === filter.kind)?.kind.key ?? '';
    more.classList.toggle('chosen-kind', more.value !== '');
    variantMenu.value = filter.variant ?? '';
    tagMenu.value = filter.tag ?? '';

    if (counted === narrowed) return;
    counted = narrowed;
    const tallyOf = (kind: Kind | undefined) => ofKind(narrowed, kind).length.toLocaleString('en');
    for (const { kind, tally } of chips) tally.textContent = tallyOf(kind);
    for (const { kind, entry } of others) entry.textContent = `${kind.label} (${tallyOf(kind)})`;
  }
  return { node, show };
}
