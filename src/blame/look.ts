// Looks for a fault in other answers, in the cheapest way that its kind allows.
import { splitSentences } from '../judge/sentences.js';
import { type Result, succeeded } from '../model/attempt.js';
import { sameTexts } from '../model/case.js';
import { assess, findBreaches } from '../run/assess.js';
import { type Findings, type FoundFault, faultsIn, isLostFact, isMark, markFaults, missesPassage } from './faults.js';
import { isFaultAgainst } from './other-passages.js';
import {
  type CasePair,
  callFor,
  type Examiner,
  isSameAnswer,
  passagesOf,
  type Said,
  type Side,
  type SideName,
} from './pair.js';
import { giveUp, type Inquiry, type Look, type Suspect } from './suspect.js';

/** A claim or an expected fact is found by asking whether an answer states it. */
const isStatement = (fault: FoundFault): boolean => (fault.kind === 'claim' && !fault.varies) || isLostFact(fault);

/** Whether the fault can be seen only by judging a whole answer. */
export const isCostly = ({ fault }: Suspect): boolean => !isStatement(fault) && fault.kind !== 'retrieval';

/** Judges one answer, with just the measure that the fault needs. */
export function judgeFor({ kind }: FoundFault, side: Side, said: Said, examiner: Examiner, repeat = 0) {
  const measures = examiner.measures.filter((name) =>
    isMark(kind) ? name === kind : kind !== 'refusal' && name === 'severity',
  );
  const answered = { ok: true as const, ...said, ms: null };
  return assess(
    { goldenCase: side.goldenCase, variant: 'asked again', repeat, answered },
    { judge: examiner.judge, measures },
  );
}

/** A claim is taken to be the same if its sentence is. One that varies is matched by any other of its sort. */
function isSameClaim(fault: FoundFault, found: FoundFault): boolean {
  if (!fault.varies) return found.sentence === fault.sentence;
  return !fault.wrong_fact || (found.wrong_fact === true && found.evidence?.text === fault.evidence?.text);
}

/** Whether a judged answer has this fault. */
export function showsFault(fault: FoundFault, side: Side, said: Said, findings: Findings, examiner: Examiner): boolean {
  if (isMark(fault.kind) && isLostFact(fault)) {
    return markFaults(fault.kind, said.answer, findings).some(({ text }) => text === fault.text);
  }
  return faultsIn(side.goldenCase, said, findings, examiner).some(
    (found) => found.kind === fault.kind && (found.kind !== 'claim' || isSameClaim(fault, found)),
  );
}

/** An earlier look at the same answer, against the same passages. */
function recall(pair: CasePair, { looks }: Suspect, side: SideName, said: Said): Look | undefined {
  const isSame = (look: Look) => isSameAnswer(look.said, said);
  const sharesPassages =
    said.retrieved !== undefined || sameTexts(pair.now.goldenCase.passages ?? [], pair.base.goldenCase.passages);
  return (sharesPassages ? [...looks.now, ...looks.base] : looks[side]).find(isSame);
}

const verbatim = ({ kind, sentence }: FoundFault, { answer }: Said): string | undefined =>
  kind === 'claim' ? splitSentences(answer).find(({ text }) => text === sentence)?.text : undefined;

/** An answer, and whose it is. */
export interface SideAnswer {
  side: SideName;
  said: Said;
}

export const samplesOf = (side: SideName, answers: readonly Said[]): SideAnswer[] =>
  answers.map((said) => ({ side, said }));

type Stating = (suspect: Suspect, said: Said) => string | undefined;

/** Asks about all the statements that are still in doubt, and all their answers, in one request. */
async function findStatements(
  pair: CasePair,
  suspects: readonly Suspect[],
  samples: readonly SideAnswer[],
  { judge }: Examiner,
  repeat: number,
): Promise<Result<Stating>> {
  const isInDoubt = (suspect: Suspect, { side, said }: SideAnswer) =>
    isStatement(suspect.fault) &&
    !(isLostFact(suspect.fault) && said === pair[side].shown) &&
    !recall(pair, suspect, side, said) &&
    verbatim(suspect.fault, said) === undefined;
  const doubtful = suspects.filter((suspect) => samples.some((sample) => isInDoubt(suspect, sample)));
  const unread = samples.filter((sample) => doubtful.some((suspect) => isInDoubt(suspect, sample)));
  const texts = [...new Set(unread.map(({ said }) => said.answer))];
  const { query, history } = pair.now.goldenCase;
  const search = { query, history, statements: doubtful.map(({ fault }) => fault.text ?? ''), answers: texts };
  const found = doubtful.length > 0 ? await judge.findStatements(search, callFor(pair, repeat)) : succeeded([]);
  if (!found.ok) return found;
  return succeeded(
    (suspect, said) =>
      verbatim(suspect.fault, said) ?? found.value[doubtful.indexOf(suspect)]?.[texts.indexOf(said.answer)],
  );
}

async function lookForBreach({ text }: FoundFault, { goldenCase }: Side, said: Said, { judge }: Examiner) {
  const answered = { ok: true as const, ...said, ms: null };
  const found = await findBreaches({ goldenCase, variant: 'asked again', repeat: 0, answered }, judge);
  return found.ok ? succeeded({ hasFault: found.value.some(({ rule }) => rule === text) }) : found;
}

async function lookAt(
  pair: CasePair,
  suspect: Suspect,
  { side: name, said }: SideAnswer,
  stating: Stating,
  examiner: Examiner,
): Promise<Result<Omit<Look, 'said'>>> {
  const [{ fault }, side] = [suspect, pair[name]];
  if (fault.kind === 'retrieval') return succeeded({ hasFault: missesPassage(side.goldenCase, said, examiner.k) });
  if (fault.kind === 'rule') return lookForBreach(fault, side, said, examiner);
  const sentence = stating(suspect, said);
  if (fault.kind === 'claim' && !fault.varies) {
    const isFault =
      sentence === undefined ? succeeded(false) : await isFaultAgainst(passagesOf(side, said), suspect, pair, examiner);
    return isFault.ok ? succeeded({ hasFault: isFault.value, sentence }) : isFault;
  }
  if (said === side.shown) return succeeded({ hasFault: showsFault(fault, side, said, side.result, examiner) });
  if (isLostFact(fault)) return succeeded({ hasFault: sentence === undefined, sentence });
  const judged = await judgeFor(fault, side, said, examiner);
  return judged.ok ? succeeded({ hasFault: showsFault(fault, side, said, judged.value, examiner) }) : judged;
}

const hasLookedAt = ({ looks }: Suspect, { side, said }: SideAnswer): boolean =>
  looks[side].some((each) => each.said === said);

/** Gives each suspect a look at each of these answers, once. One that cannot be looked for is unsettled. */
export async function lookAtSamples(
  inquiry: Inquiry,
  suspects: readonly Suspect[],
  samples: readonly SideAnswer[],
  examiner: Examiner,
  repeat = 0,
): Promise<void> {
  const stating = await findStatements(inquiry, suspects, samples, examiner, repeat);
  if (!stating.ok) return giveUp(inquiry, stating.error, suspects);
  const lookFor = async (suspect: Suspect) => {
    for (const sample of samples.filter((each) => !hasLookedAt(suspect, each))) {
      const { side, said } = sample;
      const earlier = recall(inquiry, suspect, side, said);
      const seen = earlier ? succeeded(earlier) : await lookAt(inquiry, suspect, sample, stating.value, examiner);
      if (!seen.ok) return giveUp(inquiry, seen.error, [suspect]);
      suspect.looks[side].push({ ...seen.value, said });
    }
  };
  await Promise.all(suspects.map(lookFor));
}

/** The same, for answers of one side. */
export const look = (
  inquiry: Inquiry,
  suspects: readonly Suspect[],
  side: SideName,
  answers: readonly Said[],
  examiner: Examiner,
): Promise<void> => lookAtSamples(inquiry, suspects, samplesOf(side, answers), examiner);
