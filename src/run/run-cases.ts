import type { Variant } from '../answers/variant.js';
import { nextTurn } from '../io/clock.js';
import { CANCELLED_REASON } from '../io/interrupts.js';
import type { Case } from '../model/case.js';
import type { CaseResult } from '../model/result.js';
import type { Settings } from '../settings/resolve.js';
import type { Redact } from '../text/secrets.js';
import type { Answered, Answerer, Question } from './answerer.js';
import { assess, type Known } from './assess.js';
import { type Repeat, toCaseResult } from './case-result.js';
import type { Judge } from './judge.js';

export interface Pass extends Pick<Settings, 'repeats' | 'k' | 'batch' | 'concurrency'> {
  variants: readonly Variant[];
  answerer: Answerer;
  judge: Judge;
  known?(question: Question): Known | undefined;
  redact: Redact;
  signal: AbortSignal;
}

export interface CaseOutcome {
  /** The case's place in the stream. Outcomes come as they finish, so that one slow case holds up no other. */
  index: number;
  /** One result for each variant. */
  results: CaseResult[];
  /** The names of the variants that wanted a request for which there was no key. */
  needKey: string[];
}

const CANCELLED: Answered = { ok: false, error: CANCELLED_REASON };

async function runCase(goldenCase: Case, index: number, pass: Pass): Promise<CaseOutcome> {
  const { variants, repeats, answerer, judge, known, k, redact, signal } = pass;
  const questions = variants.flatMap((variant) =>
    Array.from({ length: repeats }, (_, repeat): Question => {
      const label = `${goldenCase.id} (${variant.name}${repeats > 1 ? `, repeat ${repeat + 1}` : ''})`;
      return { goldenCase, variant, repeat, label };
    }),
  );
  // All of a case's answers are judged together, so that they can share its passages in the prompt cache.
  const answers = await Promise.all(
    questions.map(async (question) => ({ question, answered: signal.aborted ? CANCELLED : await answerer(question) })),
  );
  const needKey: string[] = [];
  const judged = await Promise.all(
    answers.map(async ({ question, answered }): Promise<Repeat> => {
      const assessed = answered.ok ? await assess(judge, question, answered, known?.(question)) : answered;
      if (!assessed.ok && assessed.needsKey) needKey.push(question.variant.name);
      return { answered, assessed };
    }),
  );
  const folding = { k, redact, hasSeverity: 'severity' in judge.measures };
  const results = variants.map((_, place) =>
    toCaseResult(goldenCase, judged.slice(place * repeats, (place + 1) * repeats), folding),
  );
  return { index, results, needKey };
}

/** Answers and judges a stream of cases, for every variant and repeat. It takes the next case only when it has room. */
export async function* runCases(cases: AsyncIterable<Case> | Iterable<Case>, pass: Pass): AsyncGenerator<CaseOutcome> {
  // More cases are open than there are request slots, so that a freed slot finds the next request ready.
  const room = pass.concurrency * 2;
  const finished: Promise<CaseOutcome>[] = [];
  let [started, open] = [0, 0];
  let wake = () => {};

  async function* drainTo(most: number) {
    while (open > most || finished.length > 0) {
      if (finished.length === 0) {
        await new Promise<void>((resolve) => {
          wake = resolve;
        });
      }
      for (const outcome of finished.splice(0)) {
        open--;
        yield await outcome;
      }
    }
  }

  for await (const goldenCase of cases) {
    const outcome = runCase(goldenCase, started++, pass);
    const finish = () => {
      finished.push(outcome);
      wake();
    };
    outcome.then(finish, finish);
    open++;
    // A batch needs all of its requests in one turn of the event loop.
    if (pass.batch) continue;
    // The first requests leave before later cases are prepared, and signals are heard during cached and offline work.
    await nextTurn();
    yield* drainTo(room - 1);
  }
  yield* drainTo(0);
}
