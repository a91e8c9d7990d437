import { setImmediate } from 'node:timers/promises';
import pLimit from 'p-limit';
import type { Variant } from '../answers/variant.js';
import { CANCELLED_REASON } from '../io/interrupts.js';
import type { Case } from '../model/case.js';
import type { CaseResult } from '../model/result.js';
import type { Settings } from '../settings/resolve.js';
import type { Redact } from '../text/secrets.js';
import type { Answerer, Question } from './answerer.js';
import { toCaseResult } from './case-result.js';
import type { RunContext } from './context.js';
import type { Judge } from './judge-choice.js';
import type { Answered, Attempt } from './sample.js';

export interface Pass {
  cases: readonly Case[];
  variants: readonly Variant[];
  answerer: Answerer;
  judge: Judge;
  redact: Redact;
}

export interface PassResult {
  /** A list of results for each variant, in the order of the cases. */
  results: CaseResult[][];
  /** The names of the variants that wanted a request for which there was no key. */
  needKey: Set<string>;
}

const CANCELLED: Answered = { ok: false, error: CANCELLED_REASON };

/** Answers and judges every case, for every variant and repeat. */
export async function judgeCases(
  pass: Pass,
  settings: Settings,
  { signal, onProgress }: RunContext,
): Promise<PassResult> {
  const { cases, variants, answerer, judge, redact } = pass;
  const { repeats, k } = settings;
  const needKey = new Set<string>();
  const total = cases.length * variants.length * repeats;
  let done = 0;

  const turnsOf = (goldenCase: Case): Question[] =>
    variants.flatMap((variant) =>
      Array.from({ length: repeats }, (_, repeat) => {
        const label = `${goldenCase.id} (${variant.name}${repeats > 1 ? `, repeat ${repeat + 1}` : ''})`;
        return { goldenCase, variant, repeat, label };
      }),
    );

  // Each case starts in a turn of the event loop of its own. The first requests then leave before the later cases are
  // prepared, and signals are heard during cached and offline work, which never waits.
  let lastTurn = Promise.resolve();
  const ownTurn = () => {
    lastTurn = lastTurn.then(() => setImmediate());
    return lastTurn;
  };

  async function judgeCase(goldenCase: Case): Promise<CaseResult[]> {
    // A batch needs all its requests in one turn of the event loop.
    if (!settings.batch) await ownTurn();
    // All of a case's answers are judged together, so that they can share its passages in the prompt cache.
    const answers = await Promise.all(
      turnsOf(goldenCase).map(async (turn) => ({ turn, answered: signal.aborted ? CANCELLED : await answerer(turn) })),
    );
    const samples = await Promise.all(
      answers.map(async ({ turn: { variant, label, repeat }, answered }): Promise<Attempt> => {
        const passages = answered.retrieved ?? goldenCase.passages ?? [];
        const judged = answered.ok
          ? await judge.judge({ query: goldenCase.query, answer: answered.answer, passages }, { label, repeat })
          : answered;
        if (!judged.ok && judged.needsKey) needKey.add(variant.name);
        onProgress?.('Judging', ++done, total);
        return { answered, judged };
      }),
    );
    return variants.map((_, index) =>
      toCaseResult(goldenCase, samples.slice(index * repeats, (index + 1) * repeats), k, redact),
    );
  }

  // More cases are open than there are request slots, so that a freed slot finds the next request ready.
  const limit = pLimit(settings.batch ? Number.POSITIVE_INFINITY : settings.concurrency * 2);
  const byCase = await limit.map(cases, judgeCase);
  return { results: variants.map((_, index) => byCase.map((results) => results[index] as CaseResult)), needKey };
}
