// How to overrule the judge: one snippet for the whole report, so that it can be pasted as it is.

import { isSerious, isSupported } from '../model/claim.js';
import { grouped } from '../model/grouped.js';
import type { Report } from '../model/report.js';
import type { AcceptEntry, Block } from './blocks.js';
import type { Finding } from './findings.js';

const MOST_CLAIMS = 4;
/** YAML allows a key no more than 1,024 characters, escapes included. */
const LONGEST_ID = 160;

interface Offer {
  claim: string;
  isContradicted: boolean;
}

/** The answer's own sentences, since one that equals an acceptance is supported whatever the judge says. */
function listOffers({ result, changes }: Finding): Offer[] {
  if (changes.length > 0) {
    return (result.faults ?? []).flatMap(({ kind, state, sentence, text, wrong_fact }) =>
      kind === 'claim' && state === 'broken' && text
        ? { claim: sentence ?? text, isContradicted: wrong_fact === true }
        : [],
    );
  }
  const serious = result.claims.filter(isSerious);
  const flagged = serious.length > 0 ? serious : result.claims.filter((claim) => !isSupported(claim));
  return flagged.map(({ start, end, claim, verdict }) => ({
    claim: result.answer.slice(start, end) || claim,
    isContradicted: verdict === 'contradicted',
  }));
}

function describeEntry(id: string, findings: readonly Finding[]): (AcceptEntry & Pick<Offer, 'isContradicted'>)[] {
  const offers = findings.flatMap(listOffers).slice(0, MOST_CLAIMS);
  if (offers.length === 0 || id.length > LONGEST_ID) return [];
  const existing = findings[0]?.goldenCase.accept?.filter(({ everywhere }) => !everywhere) ?? [];
  const added = [...new Set(offers.map(({ claim }) => claim))].map((claim) => ({
    claim,
    reason: 'Say how you know this',
  }));
  const isContradicted = offers.some((offer) => offer.isContradicted);
  const comment = [
    ...(isContradicted ? ['The evidence says otherwise. If it is out of date, correct it instead.'] : []),
    ...(existing.length > 0 ? ["This replaces the case's entry."] : []),
  ].join(' ');
  return [{ id, comment: comment || undefined, acceptances: [...existing, ...added], isContradicted }];
}

/** Offers the broken cases alone, if there are any. Contradicted claims come last: the judge is seldom wrong about those. */
export function describeAcceptances(findings: readonly Finding[], { cases }: Report): Block[] {
  const gated = findings.filter(({ variant }) => variant.gated);
  const broken = gated.filter(({ result }) => result.state === 'broken');
  const entries = [...grouped(broken.length > 0 ? broken : gated, ({ goldenCase }) => goldenCase.id)]
    .flatMap(([id, ofCase]) => describeEntry(id, ofCase))
    .sort((a, b) => Number(a.isContradicted) - Number(b.isContradicted));
  if (entries.length === 0) return [];
  const isInConfig = cases.some(({ accept }) => accept?.length);
  const where = isInConfig ? 'under "accept" in the config' : 'to the config';
  return [{ type: 'accept', summary: `Is the judge wrong about a claim? Add its lines ${where}`, entries, isInConfig }];
}
