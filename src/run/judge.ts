import type { Session } from '../claude/session.js';
import { type Judged, judgeWithClaude } from '../judge/claude-judge.js';
import type { Measured, Reading, Taken } from '../judge/measures/measure.js';
import { CLAUDE_RUBRIC } from '../judge/rubric.js';
import type { JudgeInput } from '../model/claim.js';
import type { MeasureName } from '../model/marks.js';
import type { Report } from '../model/report.js';
import type { Settings } from '../settings/resolve.js';

interface Call {
  label: string;
  repeat: number;
}

/** Claude or the offline judge: the first reading, and those of the wanted measures that it can take. */
export interface Judge {
  identity: Report['judge'];
  measures: NonNullable<Report['measures']>;
  read(input: JudgeInput, call: Call): Promise<Judged>;
  measure(reading: Reading, names: readonly MeasureName[], call: Call): Promise<Taken<Measured>>;
}

type JudgeSettings = Pick<Settings, 'judge' | 'judge-model' | 'review-model' | 'thinking'>;

async function firstReading(settings: JudgeSettings, session: Session): Promise<Pick<Judge, 'identity' | 'read'>> {
  const { judge: kind, 'judge-model': model, thinking } = settings;
  if (kind === 'claude') {
    return {
      identity: { kind, model, rubric: CLAUDE_RUBRIC, thinking },
      read: (input, call) => judgeWithClaude(session, input, { ...call, model, thinking }),
    };
  }
  const { judgeOffline, OFFLINE_RUBRIC } = await import('../judge/offline/judge.js');
  return {
    identity: { kind, model: null, rubric: OFFLINE_RUBRIC, thinking: false },
    read: async (input) => ({ ok: true, judgement: judgeOffline(input), thought: false, ms: null }),
  };
}

export async function openJudge(
  settings: JudgeSettings,
  wanted: readonly MeasureName[],
  session: Session,
): Promise<Judge> {
  const reader = await firstReading(settings, session);
  if (wanted.length === 0) return { ...reader, measures: {}, measure: async () => ({ ok: true, value: {} }) };
  const { identitiesOf, takeMeasures } = await import('../judge/measures/take.js');
  const model = settings.judge === 'claude' ? (settings['review-model'] ?? settings['judge-model']) : null;
  return {
    ...reader,
    measures: identitiesOf(wanted, model, reader.identity.rubric),
    measure: (reading, names, call) =>
      takeMeasures(reading, names, model === null ? null : { ...call, session, model }),
  };
}

/** For a dry run: where the cache has no first reading, a usual one stands in, so that the measures are priced too. */
export function withStandInReadings(judge: Judge): Judge {
  const USUAL_FLAWED_SHARE = 0.4;
  let owed = 0;
  return {
    ...judge,
    async read(input, call) {
      const judged = await judge.read(input, call);
      if (judged.ok) return judged;
      owed += USUAL_FLAWED_SHARE;
      const verdict = owed >= 1 ? 'unsupported' : 'supported';
      owed %= 1;
      const claim = { sentence: 1, start: 0, end: 0, claim: call.label, verdict, evidence: [] } as const;
      return { ok: true, judgement: { claims: [{ ...claim, evidence: [] }], reasoning: '' }, thought: false, ms: null };
    },
  };
}
