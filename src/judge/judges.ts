// How each judge is opened. What the rest of the program may know about it is in `model/judges.ts`.
import type { Session } from '../claude/session.js';
import { succeeded } from '../model/attempt.js';
import type { JudgeName } from '../model/judges.js';
import type { MeasureName } from '../model/marks.js';
import { judgeWithClaude } from './claude-judge.js';
import type { Judge, JudgeChoice } from './judge.js';
import { measuringByWords, measuringWithClaude } from './measures/take.js';
import { CLAUDE_RUBRIC } from './rubric.js';
import { judgeRules } from './rules/with-claude.js';
import { findStatementsByWords, findStatementsWithClaude } from './statements.js';

type Opener = (choice: JudgeChoice, wanted: readonly MeasureName[], session: Session) => Promise<Judge>;

const OPENERS: Readonly<Record<JudgeName, Opener>> = {
  async claude({ kind, model, reviewModel, thinking }, wanted, session) {
    return {
      identity: { kind, model, rubric: CLAUDE_RUBRIC, thinking },
      checkClaims: (input, call) => judgeWithClaude(session, input, { ...call, model, thinking }),
      findStatements: (search, call) => findStatementsWithClaude(search, { ...call, session, model: reviewModel }),
      judgeRules: (answer, rules, call) => judgeRules(answer, rules, { ...call, session, model: reviewModel }),
      ...measuringWithClaude(wanted, session, reviewModel),
    };
  },

  async offline({ kind }, wanted) {
    const { judgeOffline, OFFLINE_RUBRIC } = await import('./offline/judge.js');
    return {
      identity: { kind, model: null, rubric: OFFLINE_RUBRIC, thinking: false },
      checkClaims: async (input) => succeeded({ ...judgeOffline(input), thought: false, ms: null }),
      findStatements: async (search) => succeeded(await findStatementsByWords(search)),
      ...measuringByWords(wanted, OFFLINE_RUBRIC),
    };
  },
};

export const openJudge: Opener = (choice, wanted, session) => OPENERS[choice.kind](choice, wanted, session);
