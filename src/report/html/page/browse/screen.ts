// From an address to what the page shows. The address is the only state, so a reload, a link and Back all agree.
import { excerpt } from '../../../../text/wording.js';
import { type Address, linkTo } from '../../address.js';
import type { View } from '../../view.js';
import { byRank, type Filter, type Kind, type Match, narrow, ofKind } from './filter.js';
import { termsOf } from './search.js';

export interface Listing {
  filter: Filter;
  /** The cases that are left before the kind is applied, and after. */
  narrowed: Match[];
  matches: Match[];
  /** A sentence for each filter in the address that this report cannot apply. */
  strays: string[];
}

export interface Screen extends Listing {
  address: Address;
  /** The case that the address names, or else the worst. Absent when the report lacks it, or nothing matches. */
  open?: Match;
  /** The open case's place in `matches`, or -1 when the filters leave it out. */
  place: number;
}

/** A URL cannot hold a lone surrogate, which a name can. */
const isCalled = (wanted: string | undefined) => (name: string) => name.toWellFormed() === wanted?.toWellFormed();

function listingOf(view: View, kinds: readonly Kind[], { show, variant, tag, search }: Address): Listing {
  const filter = {
    terms: termsOf(search),
    kind: kinds.find(({ key }) => key === show),
    variant: view.variants.map(({ name }) => name).find(isCalled(variant)),
    tag: tag && view.cases.flatMap(({ tags }) => tags).find(isCalled(tag)),
  };
  const stray = (what: string, wanted: string | undefined, found: unknown) =>
    wanted && !found ? [`This report has no ${what} “${excerpt(wanted, 80)}”, so that filter is left out.`] : [];
  const narrowed = narrow(view, filter);
  return {
    filter,
    narrowed,
    matches: ofKind(narrowed, filter.kind).sort((a, b) => byRank(a.answers[0], b.answers[0])),
    strays: [
      ...stray('answers of the kind', show, filter.kind),
      ...stray('variant', variant, filter.variant),
      ...stray('tag', tag, filter.tag),
    ],
  };
}

/** The listing is kept while only the case changes. */
export function createScreens(view: View, kinds: readonly Kind[]): (address: Address) => Screen {
  let last: { link: string; listing: Listing } | undefined;
  return (address) => {
    const link = linkTo({ ...address, case: undefined });
    if (last?.link !== link) last = { link, listing: listingOf(view, kinds, address) };
    const { listing } = last;
    if (address.case === undefined) return { ...listing, address, open: listing.matches[0], place: 0 };

    const isWanted = isCalled(address.case);
    const goldenCase = view.cases.find(({ id }) => isWanted(id));
    const place = listing.matches.findIndex((match) => match.goldenCase === goldenCase);
    const open = listing.matches[place] ?? (goldenCase && { goldenCase, answers: goldenCase.answers.toSorted(byRank) });
    return { ...listing, address, open, place };
  };
}
