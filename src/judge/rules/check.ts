import { allOf, type Result, succeeded } from '../../model/attempt.js';
import { type FoundBreach, isJudged } from '../../model/case-rule.js';
import type { AnswerInCase, Judge, JudgeCall } from '../judge.js';
import { checkByCode } from './by-code.js';

/** Holds an answer to its case's rules. A judge that cannot read `never` and `always` leaves them out. */
export async function checkRules(
  given: AnswerInCase,
  judge: Pick<Judge, 'judgeRules'>,
  call: JudgeCall,
): Promise<Result<FoundBreach[]>> {
  const { goldenCase, answer, passages } = given;
  const { rules = [] } = goldenCase;
  const [judged, coded] = [rules.filter(isJudged), rules.filter((rule) => !isJudged(rule))];
  const all = allOf([
    checkByCode(coded, answer, passages),
    (judged.length > 0 && (await judge.judgeRules?.(given, judged, call))) || succeeded([]),
  ]);
  return all.ok ? succeeded(all.value.flat()) : all;
}
