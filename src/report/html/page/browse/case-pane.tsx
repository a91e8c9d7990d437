// The open case, under the buttons that lead to its neighbours.
import { excerpt } from '../../../../text/wording.js';
import { linkTo } from '../../address.js';
import type { PageCase } from '../../page-data.js';
import { OpenCase } from '../case/open-case.js';
import { usePage } from '../hooks.js';
import { PagerButton } from './pager-button.js';
import type { Screen } from './screen.js';

function NothingOpen({ id }: { id: string | undefined }) {
  const { removed } = usePage();
  return (
    <div class="case card empty">
      <h2 tabIndex={-1}>{id === undefined ? 'No case matches' : `This report has no case “${excerpt(id, 120)}”`}</h2>
      {id !== undefined && (
        <p>
          {removed.includes(id)
            ? 'The base has it, and this change removes it.'
            : 'The link may be from another run, or the case may have been renamed.'}
        </p>
      )}
      <a href={linkTo({})}>{id === undefined ? 'Clear the filters' : 'Show all cases'}</a>
    </div>
  );
}

/** On a narrow screen a case hides the toolbar, so this line names the filters that are on. */
function FiltersInUse({ screen: { filter, address } }: { screen: Screen }) {
  const names = [filter.kind?.label, filter.variant, filter.tag, address.search && `“${address.search}”`];
  if (!names.some(Boolean)) return null;
  return (
    <p class="facts filters-in-use">
      Filtered by {names.map((name) => name && <bdi class="badge">{excerpt(name, 60)}</bdi>)}
      <a href={linkTo({ case: address.case })}>Clear</a>
    </p>
  );
}

interface CasePaneProps {
  screen: Screen;
  onVisit(entry: PageCase): void;
  onBack(): void;
}

export function CasePane({ screen, onVisit, onBack }: CasePaneProps) {
  const { address, open, place, matches, filter } = screen;
  const stepBy = (by: number) => {
    const match = matches[place + by];
    return match && (() => onVisit(match.entry));
  };
  return (
    <section class="pane" aria-label="Case">
      <div class="pager steps" hidden={!open}>
        <button type="button" class="back" onClick={onBack}>
          ‹ Case list
        </button>
        <span aria-live="polite">
          {place < 0 ? 'Filtered out' : `${place + 1} of ${matches.length.toLocaleString('en')}`}
        </span>
        <PagerButton label="Previous case" symbol="‹" onClick={stepBy(-1)} />
        <PagerButton label="Next case" symbol="›" onClick={stepBy(1)} />
      </div>
      {open && <FiltersInUse screen={screen} />}
      {open ? (
        <OpenCase key={linkTo({ ...address, case: open.entry.goldenCase.id })} match={open} variant={filter.variant} />
      ) : (
        <NothingOpen id={address.case} />
      )}
    </section>
  );
}
