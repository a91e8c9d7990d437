// Groups what an audit's users asked and did not get: with Claude where it judged, and else by words.
import type { RunData } from '../gate/assemble.js';
import { gapSampleOf, gapsOf, usualGapSample } from '../gate/gaps.js';
import { groupWithClaude } from '../judge/gaps/by-claude.js';
import { groupByWords } from '../judge/gaps/by-words.js';
import type { GapSample } from '../judge/gaps/topic.js';
import type { AuditGap } from '../model/audit.js';
import type { ReportCase } from '../model/case.js';
import { JUDGES } from '../model/judges.js';
import { type Notice, notice } from '../model/notice.js';
import type { CaseResult } from '../model/result.js';
import type { Stages } from '../run/stages.js';

const askClaude = (sample: GapSample, { claude, job }: Stages) =>
  groupWithClaude(
    sample,
    { session: claude.session, model: job.judge.reviewModel, label: '(gaps)', repeat: 0 },
    job.claude['dry-run'],
  );

/** Lets a dry run's session see, and price, the requests that `findGaps` would send. */
export async function priceGaps(cases: readonly ReportCase[], foreseen: readonly CaseResult[], stages: Stages) {
  const isCached = stages.account().estimate?.requests === 0;
  const sample = isCached ? gapSampleOf(cases, foreseen) : usualGapSample(cases);
  if (sample.unmet.length > 0 && JUDGES[stages.job.judge.kind].usesClaude) await askClaude(sample, stages);
}

/**
 * The gaps of a whole audit. A shard leaves them to the merge, and a run that stopped has no fair sample. They never
 * decide the verdict, so when Claude cannot be asked, as when `max-cost` is spent, words stand in.
 */
export async function findGaps(data: RunData, stages: Stages): Promise<{ gaps?: AuditGap[]; notices: Notice[] }> {
  const [run] = data.runs;
  if (!run?.ran || data.shard !== null || data.stopped !== null) return { notices: [] };
  const sample = gapSampleOf(data.cases, run.cases);
  const needsClaude = sample.unmet.length > 0 && JUDGES[data.judge.kind].usesClaude;
  const byClaude = needsClaude ? await askClaude(sample, stages) : undefined;
  if (byClaude?.ok) return { gaps: gapsOf(byClaude.value, sample), notices: [] };

  const why = 'Claude could not group the refused and flawed questions, so they are grouped by their words.';
  return {
    gaps: gapsOf(groupByWords(sample), sample),
    notices: byClaude ? [notice('note', 'gaps-by-words', `${why} ${stages.job.redact(byClaude.error)}`)] : [],
  };
}
