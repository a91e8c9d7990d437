// Which measurer takes each measure, and the taking of several side by side.
import type { Session } from '../../claude/session.js';
import { nextTurn } from '../../io/clock.js';
import { allOf, type Result, succeeded } from '../../model/attempt.js';
import type { MeasureName } from '../../model/marks.js';
import type { AnswerInCase, Judge, Measurements } from '../judge.js';
import { citations } from './citations.js';
import { coverage } from './coverage.js';
import type { Measurer } from './measure.js';
import { severity } from './severity.js';

const MEASURERS: Readonly<Record<MeasureName, Measurer>> = {
  severity,
  relevance: coverage,
  completeness: coverage,
  citations,
};

type Measuring = Pick<Judge, 'measures' | 'measure'>;

const measurersOf = (names: readonly MeasureName[]): Measurer[] => [...new Set(names.map((name) => MEASURERS[name]))];

/** One measure that fails fails them all. */
async function together(takings: readonly Promise<Result<Measurements>>[]): Promise<Result<Measurements>> {
  const all = allOf(await Promise.all(takings));
  if (!all.ok) return all;
  const measures = Object.assign({}, ...all.value.map((each) => each.measures));
  return succeeded(Object.assign({}, ...all.value, { measures }));
}

/**
 * Whether to send a measure before the claims are known. A cached claim check is there at once, and a refusal needs no
 * measure, so neither is worth a request that might be wasted.
 */
async function isWorthStartingEarly({ goldenCase, answer }: AnswerInCase, claims: Promise<unknown>): Promise<boolean> {
  if (await Promise.race([claims.then(() => true), nextTurn(false)])) return false;
  const { judgeOffline } = await import('../offline/judge.js');
  return judgeOffline({ query: goldenCase.query, answer, passages: [] }).claims.length > 0;
}

export function measuringWithClaude(wanted: readonly MeasureName[], session: Session, model: string): Measuring {
  return {
    measures: Object.fromEntries(wanted.map((name) => [name, { model, rubric: MEASURERS[name].rubric }])),
    measure(answer, checking, names, call) {
      const reviewer = { ...call, session, model };
      const take = async ({ withClaude, beforeClaims }: Measurer) => {
        const isEarly = beforeClaims && (await isWorthStartingEarly(answer, checking));
        const [claims, early] = await Promise.all([checking, isEarly && beforeClaims(answer, names, reviewer)]);
        if (!claims.ok) return claims;
        if (early && claims.value.length > 0) return early;
        return withClaude({ ...answer, claims: claims.value }, names, reviewer);
      };
      return together(measurersOf(names).map(take));
    },
  };
}

/** Leaves out the measures that comparing words cannot take. */
export function measuringByWords(wanted: readonly MeasureName[], rubric: string): Measuring {
  const possible = wanted.filter((name) => MEASURERS[name].offline?.names.includes(name));
  return {
    measures: Object.fromEntries(possible.map((name) => [name, { model: null, rubric }])),
    async measure(answer, checking, names) {
      const claims = await checking;
      if (!claims.ok) return claims;
      const judged = { ...answer, claims: claims.value };
      return together(measurersOf(names).map(async ({ offline }) => succeeded((await offline?.take(judged)) ?? {})));
    },
  };
}
