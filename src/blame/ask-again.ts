// Asks the assistant again about the cases that have a suspect, until each is confirmed or dismissed.
import { weighSightings } from '../gate/statistics/recurrence.js';
import type { Sightings } from '../model/fault.js';
import type { Answered } from '../run/answer.js';
import { KEPT_ANSWERS } from './keep-answers.js';
import { look } from './look.js';
import { readBase, waitsToReadBase } from './open-inquiry.js';
import { areSteady, type Examiner, hasEnoughAnswers, isSameAnswer, type Said } from './pair.js';
import { giveUp, type Inquiry, type Suspect, sightingsOn, withFinding } from './suspect.js';
import { widenClaims } from './varying-claims.js';

/** A steady assistant that gives the same answer this often will always give it. */
const ENOUGH_REPETITIONS = 3;
const MOST_FAILED_ASKS = 3;

/** A base with fewer answers is weighed as if it had them all. Whether it deserves that is decided afterwards. */
const asIfFull = ({ seen, of }: Sightings): Sightings =>
  of >= KEPT_ANSWERS ? { seen, of } : { seen: Math.round((seen * KEPT_ANSWERS) / of), of: KEPT_ANSWERS };

/** The sequential test on a suspect, with these sightings in this run's answers. */
function weighWith(suspect: Suspect, ours: Sightings, { cases }: Examiner): Suspect['finding'] {
  const theirs = asIfFull(sightingsOn(suspect, 'base'));
  return suspect.owner === 'now' ? weighSightings(ours, theirs, cases) : weighSightings(theirs, ours, cases);
}

/** Where neither side ever varies, a few answers are enough. */
function isPlain(suspect: Suspect, { now }: Inquiry): boolean {
  const { looks, owner } = suspect;
  const repeats =
    looks.now.length >= ENOUGH_REPETITIONS && looks.now.every(({ said }) => isSameAnswer(said, now.shown));
  return repeats && sightingsOn(suspect, owner === 'now' ? 'base' : 'now').seen === 0;
}

/** Whether so many more answers would settle the suspect, if all had its fault or none did. */
function couldSettle(suspect: Suspect, more: number, examiner: Examiner): boolean {
  const { seen, of } = sightingsOn(suspect, 'now');
  return [0, more].some((added) => weighWith(suspect, { seen: seen + added, of: of + more }, examiner) !== 'open');
}

/**
 * Gets one more answer for each inquiry that has an open suspect, until `review` has closed them all. New answers wait
 * until so many are `worthReading`, since one request about several costs less than one about each.
 */
export async function askInRounds(
  inquiries: readonly Inquiry[],
  ask: NonNullable<Examiner['ask']>,
  examiner: Examiner,
  review: (inquiry: Inquiry) => Promise<void>,
  worthReading: (inquiry: Inquiry, waiting: number) => boolean = () => true,
): Promise<void> {
  const failures = new Map<Inquiry, number>();
  const waiting = new Map<Inquiry, Said[]>();

  async function take(inquiry: Inquiry, answered: Answered): Promise<void> {
    if (!answered.ok) {
      failures.set(inquiry, (failures.get(inquiry) ?? 0) + 1);
      if (answered.code || failures.get(inquiry) === MOST_FAILED_ASKS) giveUp(inquiry, answered.error);
      return;
    }
    const unread = [...(waiting.get(inquiry) ?? []), { answer: answered.answer, retrieved: answered.retrieved }];
    waiting.set(inquiry, unread);
    if (!worthReading(inquiry, unread.length)) return;
    waiting.delete(inquiry);
    inquiry.asked.push(...unread);
    await look(inquiry, withFinding(inquiry, 'open'), 'now', unread, examiner);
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
    const finding = () =>
      isBaseSteady && isPlain(suspect, inquiry)
        ? 'confirmed'
        : weighWith(suspect, sightingsOn(suspect, 'now'), examiner);
    const hasLingered = finding() === 'open' && suspect.looks.now.length >= KEPT_ANSWERS;
    const needsBase = finding() === 'confirmed' || hasLingered;
    if (needsBase && waitsToReadBase(suspect, examiner) && !readOnBase.has(suspect)) {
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

  const worthReading = (inquiry: Inquiry, waiting: number) =>
    isBaseSteady || withFinding(inquiry, 'open').some((suspect) => couldSettle(suspect, waiting, examiner));
  await askInRounds(inquiries, ask, examiner, review, worthReading);
}
