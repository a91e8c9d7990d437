import type { Result } from '../model/attempt.js';
import type { Case, Passage, Turn } from '../model/case.js';
import type { CaseRule, FoundBreach } from '../model/case-rule.js';
import type { Claim, JudgeInput, Judgement } from '../model/claim.js';
import type { JudgeName } from '../model/judges.js';
import type { MeasureName } from '../model/marks.js';
import type { Report } from '../model/report.js';
import type { ScoredResult } from '../model/result.js';

/** Which judge to open, and with which models. A judge that uses no model ignores them. */
export interface JudgeChoice {
  kind: JudgeName;
  model: string;
  /** The model that takes the measures. */
  reviewModel: string;
  thinking: boolean;
}

/** Names a request in the log, and keeps the repeats of one case apart in the cache. */
export interface JudgeCall {
  label: string;
  repeat: number;
}

/** What the claim check finds, and how long the model took. */
export type TimedJudgement = Judgement & { thought: boolean; ms: number | null };

/** An answer with its case, as every measure gets it. */
export interface AnswerInCase {
  goldenCase: Case;
  answer: string;
  /** The evidence as the claims count it, but for the acceptances. */
  passages: readonly Passage[];
}

/** An answer after the claim check. */
export interface JudgedAnswer extends AnswerInCase {
  claims: readonly Claim[];
}

/** What measures add to an answer. A mark is left out where it does not apply. */
export type Measurements = { claims?: Claim[] } & Pick<ScoredResult, 'measures' | 'citing'>;

export interface StatementSearch {
  query: string;
  history?: readonly Turn[];
  statements: readonly string[];
  answers: readonly string[];
  /** For a judge that compares words: the answer must have every word that matters, and not only most. */
  isStrict?: boolean;
}

/** By statement and then by answer: the sentence that states it, if one does. */
export type Statings = (string | undefined)[][];

export interface Judge {
  identity: Report['judge'];
  /** Those of the wanted measures that this judge can take, and how it takes each. */
  measures: NonNullable<Report['measures']>;
  checkClaims(input: JudgeInput, call: JudgeCall): Promise<Result<TimedJudgement>>;
  findStatements(search: StatementSearch, call: JudgeCall): Promise<Result<Statings>>;
  /** Judges `never` and `always` rules. Absent from a judge that cannot. */
  judgeRules?(answer: AnswerInCase, rules: readonly CaseRule[], call: JudgeCall): Promise<Result<FoundBreach[]>>;
  /** Takes the named measures. It is called while the claims are still being checked, so that it can start early. */
  measure(
    answer: AnswerInCase,
    claims: Promise<Result<readonly Claim[]>>,
    names: readonly MeasureName[],
    call: JudgeCall,
  ): Promise<Result<Measurements>>;
}
