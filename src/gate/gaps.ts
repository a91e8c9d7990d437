// An audit's gaps: which questions are grouped, and what share of the traffic each group stands for.
import type { GapSample, Topic } from '../judge/gaps/topic.js';
import type { AuditGap } from '../model/audit.js';
import type { ReportCase } from '../model/case.js';
import { grouped } from '../model/grouped.js';
import { type CaseResult, isFlawed, isScored } from '../model/result.js';
import { excerpt } from '../text/wording.js';
import { wilsonInterval } from './statistics/wilson.js';

/** This bounds the requests to Claude at 16, however large the audit. */
const MOST_QUESTIONS = 300;
const MOST_EXAMPLES = 3;

/** The sample up to its 300th unmet question. Its order is random, so any first part of it is a fair sample too. */
export function gapSampleOf(cases: readonly ReportCase[], results: readonly CaseResult[]): GapSample {
  const sample: GapSample = { unmet: [], answered: [] };
  for (const [index, result] of results.entries()) {
    const traced = cases[index] as ReportCase;
    if (!isScored(result)) continue;
    if (result.status !== 'refused' && !isFlawed(result, 'serious')) sample.answered.push(traced);
    else if (sample.unmet.length === MOST_QUESTIONS) break;
    else sample.unmet.push({ traced, answer: result.answer, claims: result.claims });
  }
  return sample;
}

/** For a dry run that has no verdicts to go by: a quarter of the questions are taken to be unmet. */
export function usualGapSample(cases: readonly ReportCase[]): GapSample {
  const unmet = Math.min(MOST_QUESTIONS, Math.ceil(cases.length / 4));
  return {
    unmet: cases.slice(0, unmet).map((traced) => ({ traced, answer: '', claims: [] })),
    answered: cases.slice(unmet),
  };
}

/** Different questions, with those that open a conversation first, since they can be read alone. */
function examplesOf({ questions }: Topic): AuditGap['examples'] {
  const isFollowUp = ({ history }: ReportCase) => Number(Boolean(history?.length));
  const all = questions.map(({ traced }) => traced).sort((a, b) => isFollowUp(a) - isFollowUp(b));
  return [...grouped(all, ({ query }) => query.trim().toLowerCase()).values()]
    .slice(0, MOST_EXAMPLES)
    .map(([{ id, query, trace }]) => ({ id, query: excerpt(query, 300), ...(trace?.url && { url: trace.url }) }));
}

/** The largest first. Those off the product's subject call for no work, and come last. */
export function gapsOf(topics: readonly Topic[], { unmet, answered }: GapSample): AuditGap[] {
  const of = unmet.length + answered.length;
  const isOffTopic = ({ cause }: Topic) => Number(cause === 'off-topic');
  return topics
    .toSorted((a, b) => isOffTopic(a) - isOffTopic(b) || b.questions.length - a.questions.length)
    .map((topic) => {
      const { title, cause, questions } = topic;
      const refused = questions.filter(({ claims }) => claims.length === 0).length;
      return {
        title,
        cause,
        share: questions.length / of,
        interval: wilsonInterval(questions.length, of),
        of,
        refused,
        flawed: questions.length - refused,
        examples: examplesOf(topic),
        cases: questions.map(({ traced }) => traced.id),
      };
    });
}
