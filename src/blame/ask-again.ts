// Asks the assistant again about the cases that have a suspect, until each is confirmed or dismissed.
import { weighSightings } from '../gate/statistics/recurrence.js';
import type { Sightings } from '../model/fault.js';
import type { Answered } from '../run/answer.js';
import { KEPT_ANSWERS } from './keep-answers.js';
import { look } from './look.js';
import { readBase, waitsToReadBase } from './open-inquiry.js';
import { areSteady, type Examiner, hasEnoughAnswers, isSameAnswer } from './pair.js';
import { giveUp, type Inquiry, type Suspect, sightingsOn, withFinding } from './suspect.js';
import { widenClaims } from './varying-claims.js';

/** A steady assistant that gives the same answer this often will always give it. */
const ENOUGH_REPETITIONS = 3;
const MOST_FAILED_ASKS = 3;

/** A base with fewer answers is weighed as if it had them all. Whether it deserves that is decided afterwards. */
const asIfFull = ({ seen, of }: Sightings): Sightings =>
  of >= KEPT_ANSWERS ? { seen, of } : { seen: Math.round((seen * KEPT_ANSWERS) / of), of: KEPT_ANSWERS };

function weigh(suspect: Suspect, { now }: Inquiry, isBaseSteady: boolean, { cases }: Examiner): Suspect['finding'] {
  const [ours, theirs] = [sightingsOn(suspect, 'now'), asIfFull(sightingsOn(suspect, 'base'))];
  const [having, lacking] = suspect.owner === 'now' ? [ours, theirs] : [theirs, ours];
  const repeats = suspect.looks.now.every(({ said }) => isSameAnswer(said, now.shown));
  const isPlain = isBaseSteady && repeats && ours.of >= ENOUGH_REPETITIONS && lacking.seen === 0;
  return isPlain ? 'confirmed' : weighSightings(having, lacking, cases);
}

/** Gets one more answer for each inquiry that has an open suspect, until `review` has closed them all. */
export async function askInRounds(
  inquiries: readonly Inquiry[],
  ask: NonNullable<Examiner['ask']>,
  examiner: Examiner,
  review: (inquiry: Inquiry) => Promise<void>,
): Promise<void> {
  const failures = new Map<Inquiry, number>();

  async function take(inquiry: Inquiry, answered: Answered): Promise<void> {
    if (!answered.ok) {
      failures.set(inquiry, (failures.get(inquiry) ?? 0) + 1);
      if (answered.code || failures.get(inquiry) === MOST_FAILED_ASKS) giveUp(inquiry, answered.error);
      return;
    }
    const said = { answer: answered.answer, retrieved: answered.retrieved };
    inquiry.asked.push(said);
    await look(inquiry, withFinding(inquiry, 'open'), 'now', [said], examiner);
    await review(inquiry);
  }

  const hasOpen = (inquiry: Inquiry) => withFinding(inquiry, 'open').length > 0;
  let open = inquiries.filter(hasOpen);
  await Promise.all(open.map(review));
  for (let round = 0; open.some(hasOpen); round++) {
    open = open.filter(hasOpen);
    const answers = await ask(
      open.map(({ now }) => now.goldenCase),
      round,
    );
    await Promise.all(open.map((inquiry, index) => take(inquiry, answers[index] as Answered)));
  }
}

/** Settles every open suspect by the sequential test. */
export async function askUntilSettled(
  inquiries: readonly Inquiry[],
  ask: NonNullable<Examiner['ask']>,
  examiner: Examiner,
): Promise<void> {
  const isBaseSteady = areSteady(inquiries.map(({ base }) => base));
  const [readOnBase, triedWider] = [new Set<Suspect>(), new Set<Suspect>()];

  async function update(inquiry: Inquiry, suspect: Suspect): Promise<void> {
    const finding = () => weigh(suspect, inquiry, isBaseSteady, examiner);
    if (finding() === 'confirmed' && waitsToReadBase(suspect, examiner) && !readOnBase.has(suspect)) {
      readOnBase.add(suspect);
      await readBase(inquiry, [suspect], examiner);
    }
    if (suspect.finding === 'open') suspect.finding = finding();
  }

  async function review(inquiry: Inquiry): Promise<void> {
    for (const suspect of withFinding(inquiry, 'open')) await update(inquiry, suspect);
    if (!isBaseSteady && !hasEnoughAnswers(inquiry.base)) return;
    for (const suspect of await widenClaims(inquiry, triedWider, examiner)) await update(inquiry, suspect);
  }

  await askInRounds(inquiries, ask, examiner, review);
}
