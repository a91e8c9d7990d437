import type { Session } from '../claude/session.js';
import { type Judged, judgeWithClaude } from '../judge/claude-judge.js';
import { CLAUDE_RUBRIC } from '../judge/rubric.js';
import type { JudgeInput } from '../model/claim.js';
import type { Report } from '../model/report.js';
import type { Settings } from '../settings/resolve.js';

export interface Judge {
  identity: Report['judge'];
  judge(input: JudgeInput, call: { label: string; repeat: number }): Promise<Judged>;
}

export async function chooseJudge(kind: Settings['judge'], settings: Settings, session: Session): Promise<Judge> {
  if (kind === 'claude') {
    const { 'judge-model': model, thinking } = settings;
    return {
      identity: { kind, model, rubric: CLAUDE_RUBRIC, thinking },
      judge: (input, call) => judgeWithClaude(session, input, { ...call, model, thinking }),
    };
  }
  const { judgeOffline, OFFLINE_RUBRIC } = await import('../judge/offline/judge.js');
  return {
    identity: { kind, model: null, rubric: OFFLINE_RUBRIC, thinking: false },
    judge: async (input) => ({ ok: true, judgement: judgeOffline(input), thought: false, ms: null }),
  };
}
