// From an address to what the page shows. The address is the only state, so a reload, a link and Back all agree.
import { excerpt } from '../../../../text/wording.js';
import { linkTo, type PageAddress } from '../../address.js';
import type { PageData } from '../../page-data.js';
import { type AnswerKind, byRank, type CaseFilter, type CaseMatch, narrow, ofKind } from './filter.js';
import { searchTerms } from './search.js';

interface CaseListing {
  filter: CaseFilter;
  /** The cases that are left before the kind is applied, and after. */
  narrowed: CaseMatch[];
  matches: CaseMatch[];
  /** A sentence for each filter in the address that this report cannot apply. */
  unknownFilters: string[];
}

export interface Screen extends CaseListing {
  address: PageAddress;
  /** The case that the address names, or else the worst. Absent when the report lacks it, or nothing matches. */
  open?: CaseMatch;
  /** The open case's place in `matches`, or -1 when the filters leave it out. */
  place: number;
}

/** Compares names as a URL would hold them: it has no lone surrogates, which a name can. */
const isCalled = (wanted: string | undefined) => (name: string) => name.toWellFormed() === wanted?.toWellFormed();

function listCases(page: PageData, kinds: readonly AnswerKind[], address: PageAddress): CaseListing {
  const { show, variant, tag, search } = address;
  const filter = {
    terms: searchTerms(search),
    kind: kinds.find(({ key }) => key === show),
    variant: page.variants.map(({ name }) => name).find(isCalled(variant)),
    tag: tag && page.cases.flatMap(({ tags }) => tags).find(isCalled(tag)),
  };
  const unknown = (what: string, wanted: string | undefined, found: unknown) =>
    wanted && !found ? [`This report has no ${what} “${excerpt(wanted, 80)}”, so that filter is left out.`] : [];
  const narrowed = narrow(page.cases, filter);
  return {
    filter,
    narrowed,
    matches: ofKind(narrowed, filter.kind).sort((a, b) => byRank(a.answers[0], b.answers[0])),
    unknownFilters: [
      ...unknown('answers of the kind', show, filter.kind),
      ...unknown('variant', variant, filter.variant),
      ...unknown('tag', tag, filter.tag),
    ],
  };
}

/** Returns a function from an address to its screen. It keeps the listing while only the case changes. */
export function createScreens(page: PageData, kinds: readonly AnswerKind[]): (address: PageAddress) => Screen {
  let last: { link: string; listing: CaseListing } | undefined;
  return (address) => {
    const link = linkTo({ ...address, case: undefined });
    if (last?.link !== link) last = { link, listing: listCases(page, kinds, address) };
    const { listing } = last;
    if (address.case === undefined) return { ...listing, address, open: listing.matches[0], place: 0 };

    const isWanted = isCalled(address.case);
    const entry = page.cases.find(({ goldenCase }) => isWanted(goldenCase.id));
    const place = listing.matches.findIndex((match) => match.entry === entry);
    const open = listing.matches[place] ?? (entry && { entry, answers: entry.answers.toSorted(byRank) });
    return { ...listing, address, open, place };
  };
}
