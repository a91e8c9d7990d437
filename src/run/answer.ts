// The answering stage. It starts at once, and hands over each answer as it comes.
import pLimit from 'p-limit';
import { generate } from '../answers/generate.js';
import type { PipelineReply } from '../answers/pipeline/protocol.js';
import { isPrompt, type PromptVariant, type Variant } from '../answers/variant.js';
import type { Session } from '../claude/session.js';
import type { Failed } from '../model/attempt.js';
import type { Case } from '../model/case.js';
import type { RetrievedPassage } from '../model/result.js';
import type { Endpoint } from '../settings/sources.js';
import { excerpt } from '../text/wording.js';

/** What a variant said. What it `retrieved` replaces the case's passages. */
export type Answered = { retrieved?: RetrievedPassage[] } & ({ ok: true; answer: string; ms: number | null } | Failed);

/** `withdrawal` settles when the system has ended: with an error, if it went on to contradict this reply. */
export type SystemReply = PipelineReply & { withdrawal?: Promise<string | undefined> };

/** One variant's answer to one case in one repeat. */
export interface Answer {
  goldenCase: Case;
  variant: string;
  repeat: number;
  answered: Answered;
  withdrawal?: SystemReply['withdrawal'];
}

/** Answers that come together. Those of one case are judged together, and share its passages in the prompt cache. */
export type Arrival = Promise<Answer[]>;

/** The user's own systems. Each call gives one reply for each case, in their order. */
export interface Pipelines {
  answer(name: string, endpoint: Endpoint, cases: readonly Case[]): Promise<SystemReply>[];
  /** Undefined without a retriever. */
  retrieve(cases: readonly Case[]): Promise<SystemReply>[] | undefined;
}

export interface AnswerSources {
  pipelines: Pipelines;
  session: Session;
  /** How many cases Claude may be answering at once. */
  room: number;
}

const LONGEST_RECORDED_ERROR = 500;
const NO_PASSAGES =
  'The pipeline returned no passages and the case has none, so there is nothing to judge the answer against.';

export const labelOf = ({ goldenCase, variant, repeat }: Omit<Answer, 'answered'>): string =>
  `${goldenCase.id} (${variant}${repeat > 0 ? `, repeat ${repeat + 1}` : ''})`;

function recorded({ answers, error }: Case, variant: string): Answered {
  if (error) return { ok: false, error: `The recorded call failed: ${excerpt(error, LONGEST_RECORDED_ERROR)}` };
  const answer = answers.get(variant);
  return answer === undefined
    ? { ok: false, error: 'No answer has been recorded for it.' }
    : { ok: true, answer, ms: null };
}

function piped({ passages, history }: Case, reply: PipelineReply): Answered {
  if (!reply.ok) return reply;
  const hasEvidence = reply.passages || passages || history?.some((turn) => turn.passages?.length);
  if (!hasEvidence) return { ok: false, error: NO_PASSAGES };
  return { ok: true, answer: reply.answer, ms: reply.ms, retrieved: reply.passages };
}

async function prompted(
  session: Session,
  prompt: PromptVariant,
  question: Omit<Answer, 'answered'>,
  retrieval: PipelineReply | undefined,
): Promise<Answered> {
  if (retrieval && !retrieval.ok) return retrieval;
  const { query, passages, history, vars } = question.goldenCase;
  const retrieved = retrieval?.passages;
  const inputs = { query, passages: retrieved ?? passages, history, vars };
  const outcome = await generate(session, prompt, inputs, { label: labelOf(question), repeat: question.repeat });
  return { ...(outcome.ok ? { ok: true, answer: outcome.value, ms: outcome.reply.ms } : outcome), retrieved };
}

/** Asks each variant about each case, once for each of the `repeats`. */
export function askVariants(
  all: readonly Case[],
  variants: readonly Variant[],
  repeats: readonly number[],
  { pipelines, session, room }: AnswerSources,
): Arrival[] {
  const asked = <Each extends Variant>(some: readonly Each[]) =>
    some.flatMap((source) => repeats.map((repeat) => ({ source, variant: source.name, repeat })));
  const cases = all.filter(({ isUnread }) => !isUnread);
  const unread = all
    .filter(({ isUnread }) => isUnread)
    .map(async (goldenCase) => {
      const answered: Answered = { ok: false, error: `${goldenCase.error}` };
      return asked(variants).map(({ variant, repeat }) => ({ goldenCase, variant, repeat, answered }));
    });
  const recordings = asked(variants.filter(({ kind }) => kind === 'recorded'));
  const prompts = asked(variants.filter(isPrompt));

  // The retriever runs once, so that all prompt variants see the same passages.
  const retrievals = prompts.length > 0 ? pipelines.retrieve(cases) : undefined;
  const inTurn = pLimit(room);
  const askClaude = async (goldenCase: Case, index: number) => {
    const retrieval = await retrievals?.[index];
    const answer = async ({ source, variant, repeat }: (typeof prompts)[number]): Promise<Answer> => {
      const question = { goldenCase, variant, repeat };
      return {
        ...question,
        answered: await prompted(session, source, question, retrieval),
        withdrawal: retrieval?.withdrawal,
      };
    };
    return inTurn(() => Promise.all(prompts.map(answer)));
  };
  const own = cases.map(async (goldenCase, index) => [
    ...recordings.map(({ variant, repeat }) => ({
      goldenCase,
      variant,
      repeat,
      answered: recorded(goldenCase, variant),
    })),
    ...(prompts.length > 0 ? await askClaude(goldenCase, index) : []),
  ]);

  const theirs = asked(variants.filter((each) => each.kind === 'pipeline')).flatMap(({ source, variant, repeat }) =>
    pipelines.answer(variant, source.endpoint, cases).map(async (coming, index) => {
      const [goldenCase, reply] = [cases[index] as Case, await coming];
      return [{ goldenCase, variant, repeat, answered: piped(goldenCase, reply), withdrawal: reply.withdrawal }];
    }),
  );
  return [...(recordings.length + prompts.length > 0 ? own : []), ...theirs, ...unread];
}
