import { generate } from '../answers/generate.js';
import type { Variant } from '../answers/variant.js';
import type { Session } from '../claude/session.js';
import type { Case } from '../model/case.js';
import type { RetrievedPassage } from '../model/result.js';
import { excerpt } from '../text/wording.js';
import type { PipelineReplies } from './pipelines.js';

export interface Question {
  goldenCase: Case;
  variant: Variant;
  repeat: number;
  /** Names it in the log. */
  label: string;
}

/** A variant's answer to one case in one repeat. What it `retrieved` replaces the case's passages. */
export type Answered = { retrieved?: RetrievedPassage[] } & (
  | { ok: true; answer: string; ms: number | null }
  | { ok: false; error: string; needsKey?: true }
);

export type Answerer = (question: Question) => Promise<Answered>;

const LONGEST_RECORDED_ERROR = 500;
const NO_PASSAGES =
  'The pipeline returned no passages and the case has none, so there is nothing to judge the answer against.';

/** Gets each answer from where its variant keeps them. */
export function answererFor(session: Session, pipelines: Pick<PipelineReplies, 'answer' | 'retrieved'>): Answerer {
  return async ({ goldenCase, variant, repeat, label }) => {
    const { id, query, passages, history, vars, answers, error } = goldenCase;
    if (variant.kind === 'recorded') {
      if (error) return { ok: false, error: `The recorded call failed: ${excerpt(error, LONGEST_RECORDED_ERROR)}` };
      return { ok: true, answer: answers.get(variant.name) ?? '', ms: null };
    }

    if (variant.kind === 'pipeline') {
      const reply = pipelines.answer(variant.name, repeat, id) ?? { ok: false, error: 'The pipeline did not run.' };
      if (!reply.ok) return reply;
      const hasEvidence = reply.passages || passages || history?.some((turn) => turn.passages?.length);
      if (!hasEvidence) return { ok: false, error: NO_PASSAGES };
      return { ok: true, answer: reply.answer, ms: reply.ms, retrieved: reply.passages };
    }

    const reply = pipelines.retrieved(id);
    if (reply && !reply.ok) return reply;
    const retrieved = reply?.passages;
    const inputs = { query, passages: retrieved ?? passages, history, vars };
    const outcome = await generate(session, variant, inputs, { label, repeat });
    return { ...(outcome.ok ? { ok: true, answer: outcome.value, ms: outcome.reply.ms } : outcome), retrieved };
  };
}
