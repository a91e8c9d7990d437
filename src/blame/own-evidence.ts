// An answer is faithful to any evidence that was made to fit it. Docs that change, with answers that follow, are sound.
import type { Passage } from '../model/case.js';
import { isSupported } from '../model/claim.js';
import { lettersOf } from '../text/quotation.js';
import { answersOf, type CasePair, callFor, type Examiner, passagesOf } from './pair.js';

/** `edited`: the case's own passages were. `echoed`: the pipeline gave its answer as a passage. `unretrieved`: it gave none. */
export type EvidenceDoubt = 'edited' | 'echoed' | 'unretrieved';

/** The places, from 1, of the passages that are new, and that the change itself could have written. */
function doubtfulPlaces({ now, base }: CasePair): Set<number> {
  const earlier = answersOf(base).flatMap((said) => passagesOf(base, said));
  const isNew = ({ text }: Passage) => !earlier.some((each) => each.text === text);
  const { retrieved, answer } = now.shown;
  const places = retrieved
    ? retrieved.map((passage) => {
        const isKnownDocument = !passage.unnamed && earlier.some(({ id }) => id === passage.id);
        return isNew(passage) && !isKnownDocument && lettersOf(answer).includes(lettersOf(passage.text));
      })
    : (now.goldenCase.passages ?? []).map(isNew);
  return new Set(places.flatMap((isDoubtful, index) => (isDoubtful ? index + 1 : [])));
}

/** Whether a claim that the base's passages do not support now rests on such passages alone. */
export async function doubtAboutEvidence(pair: CasePair, { judge }: Examiner): Promise<EvidenceDoubt | undefined> {
  const { now, base } = pair;
  if (base.shown.retrieved && !now.shown.retrieved) return 'unretrieved';
  const places = doubtfulPlaces(pair);
  const resting = now.result.claims.filter(
    (claim) => isSupported(claim) && claim.evidence.some(({ passage_number }) => places.has(passage_number)),
  );
  if (resting.length === 0) return undefined;

  const { query, history } = now.goldenCase;
  const input = { query, history, answer: now.shown.answer, passages: passagesOf(base, base.shown) };
  const checked = await judge.checkClaims(input, callFor(pair));
  const wasUnsupported = ({ sentence }: { sentence: number }) =>
    !checked.ok || checked.value.claims.some((claim) => claim.sentence === sentence && !isSupported(claim));
  if (!resting.some(wasUnsupported)) return undefined;
  return now.shown.retrieved ? 'echoed' : 'edited';
}
