export type {
  MappedCase,
  MappedPassage,
  MappedReply,
  MappedTurn,
  ReplyMapper,
  RowMapper,
  TraceMapper,
  TraceSpan,
} from './input/mapper/types.js';
export { type AuditSettings, audit } from './library/audit.js';
export { evaluate } from './library/evaluate.js';
export type {
  AnswerFunction,
  AnswerReply,
  EvaluateOptions,
  EvaluateSettings,
  RetrieveFunction,
} from './library/evaluate-input.js';
export type { ScorePassage, ScorePassages, ScoreTurn } from './library/faithfulness-input.js';
export {
  type FactsInput,
  FaithfulnessJudge,
  JudgeError,
  type JudgeOptions,
  type MessagesClient,
  type ScoreInput,
} from './library/faithfulness-judge.js';
export { type FaithfulnessDict, FaithfulnessResult } from './library/faithfulness-result.js';
export { assertAllAwaited, type FaithfulnessMatchers, type MatcherOptions, toBeFaithfulTo } from './library/matcher.js';
export type { Claim, Evidence, Verdict } from './model/claim.js';
export type { Report } from './model/report.js';
export { InputError } from './text/input-error.js';
export type { Log } from './text/log.js';

/**
 * Runs the command line, given its arguments without `node` and the script. Resolves to the exit code.
 * Cases without answers are answered by the built-in `baseline` prompt, unless a variant is named.
 */
export async function main(argv: readonly string[]): Promise<number> {
  return (await import('./cli/program.js')).runProgram(argv, { defaultPrompt: 'baseline' });
}
