import { judgeWithClaude } from '../judge/claude-judge.js';
import { ask, type Reviewer } from '../judge/measures/measure.js';
import { shownHistory, shownPassages } from '../judge/shown.js';
import { allOf, type Result, succeeded } from '../model/attempt.js';
import type { JudgeInput } from '../model/claim.js';
import { FACTS_PROMPT } from './prompts.js';

const MOST_FACTS = 4;

type PromotedQuestion = Omit<JudgeInput, 'answer'>;

/** Whether the judge finds every claim of a fact in the passages. It is held to what an answer would be. */
export async function isSupported(
  fact: string,
  question: PromotedQuestion,
  reviewer: Reviewer,
): Promise<Result<boolean>> {
  const { session, ...call } = reviewer;
  const judged = await judgeWithClaude(session, { ...question, answer: fact }, { ...call, thinking: false });
  if (!judged.ok) return judged;
  const { claims } = judged.value;
  return succeeded(claims.length > 0 && claims.every(({ verdict }) => verdict === 'supported'));
}

/** The facts that a right answer states, each checked against the passages. None when the passages lack the answer. */
export async function writeExpectedFacts(question: PromotedQuestion, reviewer: Reviewer): Promise<Result<string[]>> {
  const { query, history, passages } = question;
  if (passages.length === 0) return succeeded([]);
  const input = [{ passages: shownPassages(passages), history: shownHistory(history), query }];
  const check = ({ facts }: { facts: string[] }) =>
    facts.length > MOST_FACTS ? `there are more than ${MOST_FACTS} facts` : undefined;
  const reply = await ask(FACTS_PROMPT, { input, entries: MOST_FACTS, check }, reviewer);
  if (!reply.ok) return reply;
  const facts = [...new Set(reply.value.facts.flatMap((fact) => fact.trim() || []))];
  const verdicts = allOf(await Promise.all(facts.map((fact) => isSupported(fact, question, reviewer))));
  return verdicts.ok ? succeeded(facts.filter((_, at) => verdicts.value[at])) : verdicts;
}
