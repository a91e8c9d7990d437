import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import type { PageAddress } from '../../address.js';
import { usePage } from '../hooks.js';
import { type AnswerKind, ofKind } from './filter.js';
import type { StepSeries } from './history.js';
import type { Screen } from './screen.js';

/** Further kinds go into a menu, so that the toolbar stays one line. */
const MOST_CHIPS = 6;

interface ToolbarProps {
  screen: Screen;
  kinds: readonly AnswerKind[];
  onChange(filters: PageAddress, series?: StepSeries): void;
  /** Called when the reader presses Enter in the search, or leaves it. */
  onSearchEnd(): void;
}

export function Toolbar({ screen: { address, filter, narrowed }, kinds, onChange, onSearchEnd }: ToolbarProps) {
  const { cases, variants } = usePage();
  const tags = useMemo(() => [...new Set(cases.flatMap((entry) => entry.tags))].sort(), [cases]);
  const tallies = useMemo(
    () => new Map([undefined, ...kinds].map((kind) => [kind, ofKind(narrowed, kind).length.toLocaleString('en')])),
    [narrowed, kinds],
  );
  const usual = kinds.filter(({ isRare }) => !isRare).length;
  const inChips = usual > MOST_CHIPS + 1 ? MOST_CHIPS : usual;
  const inMenu = kinds.slice(inChips);
  const filters = { show: filter.kind?.key, variant: filter.variant, tag: filter.tag, search: address.search };
  const change = (changed: PageAddress, series?: StepSeries) => onChange({ ...filters, ...changed }, series);

  const menu = (key: keyof PageAddress, title: string, value: string | undefined, options: ComponentChildren) => (
    <select
      aria-label={title}
      class={value ? 'in-use' : ''}
      value={value ?? ''}
      onChange={({ currentTarget }) => change({ [key]: currentTarget.value || undefined })}
    >
      {options}
    </select>
  );
  const option = (value: string, label = value) => <option value={value}>{label}</option>;

  return (
    <div class="toolbar" role="search">
      <input
        type="search"
        aria-label="Search"
        placeholder="Search cases"
        autocomplete="off"
        dir="auto"
        value={address.search ?? ''}
        onInput={({ currentTarget }) => change({ search: currentTarget.value || undefined }, 'typing')}
        onChange={onSearchEnd}
      />
      <div class="kinds" role="group" aria-label="Show">
        {[undefined, ...kinds.slice(0, inChips)].map((kind) => (
          <label key={kind?.key ?? 'all'}>
            <input
              type="radio"
              name="kind"
              value={kind?.key ?? 'all'}
              checked={kind === filter.kind}
              onChange={() => change({ show: kind?.key })}
            />
            {kind?.label ?? 'All'} <small>{tallies.get(kind)}</small>
          </label>
        ))}
        {inMenu.length > 0 &&
          menu('show', 'More filters', inMenu.find((kind) => kind === filter.kind)?.key, [
            option('', 'More…'),
            inMenu.map((kind) => option(kind.key, `${kind.label} (${tallies.get(kind)})`)),
          ])}
      </div>
      {variants.length > 1 &&
        menu('variant', 'Variant', filter.variant, [
          option('', 'All variants'),
          variants.map(({ name }) => option(name)),
        ])}
      {tags.length > 0 && menu('tag', 'Tag', filter.tag, [option('', 'All tags'), tags.map((tag) => option(tag))])}
    </div>
  );
}
