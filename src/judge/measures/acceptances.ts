import { type Result, succeeded } from '../../model/attempt.js';
import { type Claim, isSupported } from '../../model/claim.js';
import { ACCEPTED } from '../../model/evidence.js';
import type { Judge, JudgeCall, JudgedAnswer } from '../judge.js';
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
 * Supports each flagged claim that an acceptance states: in the same words, whatever the judge says, or in others. The
 * acceptances play no part in the claim check, so that no other verdict can change with them. In the evidence they
 * follow the answer's passages.
 */
export async function withAcceptances(
  { goldenCase: { accept = [], query, history }, answer, passages, claims }: JudgedAnswer,
  judge: Judge,
  call: JudgeCall,
): Promise<Result<Claim[]>> {
  if (accept.length === 0 || claims.every(isSupported)) return succeeded([...claims]);
  const keyOf = (text: string) => wording(withoutMarkers(text, passages));
  const places = new Map(
    accept.flatMap(({ claim }, place) =>
      [claim, ...splitSentences(claim).map(({ text }) => text)].map((text) => [keyOf(text), place]),
    ),
  );
  places.delete('');
  const equalTo = ({ start, end, claim }: Claim) =>
    places.get(keyOf(answer.slice(start, end))) ?? places.get(keyOf(claim));

  const others = claims.filter((claim) => !isSupported(claim) && equalTo(claim) === undefined);
  const search = {
    query,
    history,
    statements: others.map(({ claim }) => claim),
    answers: accept.map(({ claim }) => claim),
    isStrict: true,
  };
  const found = others.length > 0 ? await judge.findStatements(search, call) : succeeded([]);
  if (!found.ok) return found;
  const statedBy = (claim: Claim) =>
    found.value[others.indexOf(claim)]?.findIndex((sentence) => sentence !== undefined);

  return succeeded(
    claims.map((claim): Claim => {
      const place = isSupported(claim) ? -1 : (equalTo(claim) ?? statedBy(claim) ?? -1);
      const acceptance = accept[place];
      if (!acceptance) return claim;
      const { claim: text, reason } = acceptance;
      const evidence = {
        passage: ACCEPTED,
        passage_number: passages.length + place + 1,
        start: 0,
        end: text.length,
        text,
      };
      return { ...claim, verdict: 'supported', evidence: [evidence], accepted: reason };
    }),
  );
}
