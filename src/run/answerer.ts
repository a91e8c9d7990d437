import { generate } from '../answers/generate.js';
import type { Variant } from '../answers/variant.js';
import type { Session } from '../claude/session.js';
import type { Case } from '../model/case.js';
import type { PipelineReplies } from './pipelines.js';
import type { Answered } from './sample.js';

export interface Question {
  goldenCase: Case;
  variant: Variant;
  repeat: number;
  /** Names the turn in the log. */
  label: string;
}

export type Answerer = (turn: Question) => Promise<Answered>;

const NO_PASSAGES =
  'The pipeline returned no passages and the case has none, so there is nothing to judge the answer against.';

/** Gets each turn's answer from where its variant keeps them. */
export function answererFor(session: Session, pipelines: Pick<PipelineReplies, 'answer' | 'retrieved'>): Answerer {
  return async ({ goldenCase: { id, query, passages, answers }, variant, repeat, label }) => {
    if (variant.kind === 'recorded') return { ok: true, answer: answers.get(variant.name) ?? '', ms: null };

    if (variant.kind === 'pipeline') {
      const reply = pipelines.answer(variant.name, repeat, id) ?? { ok: false, error: 'The pipeline did not run.' };
      if (!reply.ok) return reply;
      if (!reply.passages && !passages) return { ok: false, error: NO_PASSAGES };
      return { ok: true, answer: reply.answer, ms: reply.ms, retrieved: reply.passages };
    }

    const retrieval = pipelines.retrieved(id);
    if (retrieval && !retrieval.ok) return retrieval;
    const retrieved = retrieval?.passages;
    const outcome = await generate(
      session,
      variant,
      { query, passages: retrieved ?? passages ?? [] },
      { label, repeat },
    );
    return outcome.ok
      ? { ok: true, answer: outcome.value, ms: outcome.reply.ms, retrieved }
      : { ...outcome, retrieved };
  };
}
