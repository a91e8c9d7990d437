import { ACCEPTED } from '../../model/case.js';
import { type Claim, isSupported } from '../../model/claim.js';
import type { JudgedAnswer } from '../judge.js';
import { splitSentences } from '../sentences.js';
import { withoutMarkers } from './markers.js';

/** Leaves out layout alone. Signs and inner punctuation stay, since "-5" is not "5". */
const wording = (text: string): string =>
  text
    .normalize('NFC')
    .toLowerCase()
    .replace(/[‘’]/g, "'")
    .replace(/\s+/g, ' ')
    .replace(/^ ?(?:[-*+•]|\d{1,3}[.)]) |[*_`]/g, '')
    .replace(/ (?=[.,;:!])/g, '')
    .replace(/[.!。 ]{1,10}$/, '')
    .trim();

/**
 * Supports each claim whose sentence equals an acceptance, whatever the judge said, and gives the reason with every
 * claim that rests on one. The acceptances are the last of the answer's passages.
 */
export function withAcceptances({ goldenCase: { accept = [] }, answer, passages, claims }: JudgedAnswer): Claim[] {
  if (accept.length === 0) return [...claims];
  const first = passages.length - accept.length + 1;
  const keyOf = (text: string) => wording(withoutMarkers(text, passages));
  const statements = new Map(
    accept.flatMap(({ claim: text }, index) =>
      [{ start: 0, end: text.length, text }, ...splitSentences(text)].map(
        (sentence) =>
          [keyOf(sentence.text), { passage: ACCEPTED, passage_number: first + index, ...sentence }] as const,
      ),
    ),
  );
  statements.delete('');
  return claims.map((judged) => {
    const equal = statements.get(keyOf(answer.slice(judged.start, judged.end))) ?? statements.get(keyOf(judged.claim));
    const claim: Claim =
      equal && !isSupported(judged) ? { ...judged, verdict: 'supported', evidence: [equal] } : judged;
    const used = claim.evidence.find(({ passage_number }) => passage_number >= first);
    const reason = used && isSupported(claim) ? accept[used.passage_number - first]?.reason : undefined;
    return reason === undefined ? claim : { ...claim, accepted: reason };
  });
}
