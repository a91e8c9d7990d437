// The stages of a job, over one connection to Claude. Each can be run again, for any of the cases, within one budget.
import type { Variant } from '../answers/variant.js';
import { type ClaudeAccess, openClaude } from '../claude/access.js';
import type { Session } from '../claude/session.js';
import { addCost, addUsage, NO_USAGE } from '../claude/usage.js';
import type { Judge, JudgeChoice } from '../judge/judge.js';
import { openJudge } from '../judge/judges.js';
import type { Case } from '../model/case.js';
import { grouped } from '../model/grouped.js';
import { FREE_JUDGE } from '../model/judges.js';
import { MEASURE_NAMES } from '../model/marks.js';
import type { Report } from '../model/report.js';
import type { CaseResult } from '../model/result.js';
import { type Answer, type Answered, type Arrival, askVariants } from './answer.js';
import type { Assessor } from './assess.js';
import { combineRepeats } from './combine-repeats.js';
import type { RunContext } from './context.js';
import { standInAnswers, standInPipelines, withStandInClaims } from './dry-run.js';
import type { Job } from './job.js';
import { judgeArrivals } from './judge-arrivals.js';
import { UserPipelines } from './pipelines.js';

/** Each variant's results, by its name, in the order in which the cases were asked. */
export type ResultsByVariant = ReadonlyMap<string, CaseResult[]>;

export class Stages {
  readonly job: Job;
  readonly claude: ClaudeAccess;
  readonly #context: RunContext;
  readonly #pipelines: UserPipelines;
  /** Ends the user's systems once there is no one to judge their answers. */
  readonly #ending = new AbortController();
  /** The sessions whose usage counts. What a judge that was given up found in the cache saved nothing. */
  #sessions: Record<'answering' | 'judging' | 'direct', Session>;
  #choice: JudgeChoice;
  #judge: Promise<Judge>;
  /** In a dry run: the calls that the user's systems would get. */
  #unsentCalls = 0;
  /** Every answer that `askAgain` got, whatever it was wanted for, so that none escapes the rules. */
  readonly askedAgain = new Map<Variant, Answer[]>();

  constructor(job: Job, outer: RunContext) {
    const log = { ...outer.log, debug: (message: string) => outer.log.debug(job.redact(message)) };
    this.job = job;
    this.#context = { ...outer, log };
    this.claude = openClaude(job.claude, this.#context);
    this.claude.stop.onStop(() => this.#ending.abort());
    if (this.claude.stop.reason !== undefined) this.#ending.abort();
    this.#pipelines = new UserPipelines(job, { env: outer.env, log, signal: this.#ending.signal });
    const { session: answering, newSession } = this.claude;
    this.#sessions = { answering, judging: newSession(), direct: newSession({ isDirect: true }) };
    this.#choice = job.judge;
    this.#judge = this.#open();
  }

  /** The judge in use. */
  get judge(): Promise<Judge> {
    return this.#judge;
  }

  /** More work is open than there are request slots, so that a freed slot finds the next request ready. */
  get #room(): number {
    return this.job.claude.batch ? Number.POSITIVE_INFINITY : this.job.claude.concurrency * 2;
  }

  changeJudge(choice: JudgeChoice): void {
    this.#sessions.judging = this.claude.newSession();
    this.#choice = choice;
    this.#judge = this.#open();
  }

  /** The judge in use, without batches, for questions that each depend on the last reply. */
  directJudge(): Promise<Judge> {
    return openJudge(this.#choice, this.job.measures, this.#sessions.direct);
  }

  /** A judge that costs nothing. */
  freeJudge(): Promise<Judge> {
    return openJudge({ ...this.#choice, kind: FREE_JUDGE }, [], this.#sessions.direct);
  }

  ask(
    cases: readonly Case[],
    variants: readonly Variant[],
    repeats: readonly number[],
    session = this.#sessions.answering,
  ): Arrival[] {
    const sources = { session, room: this.#room, pipelines: this.#pipelines };
    if (!this.job.claude['dry-run']) return askVariants(cases, variants, repeats, sources);
    this.#unsentCalls += cases.length * repeats.length * variants.filter(({ kind }) => kind === 'pipeline').length;
    const arrivals = askVariants(cases, variants, repeats, { ...sources, pipelines: standInPipelines(this.job) });
    return standInAnswers(arrivals, variants, this.job.k);
  }

  /** One more answer of a variant to each of the cases, in their order, and without batches. */
  async askAgain(cases: readonly Case[], variant: Variant, repeat: number): Promise<Answered[]> {
    const answers = (await Promise.all(this.ask(cases, [variant], [repeat], this.#sessions.direct))).flat();
    this.askedAgain.set(variant, (this.askedAgain.get(variant) ?? []).concat(answers));
    const settle = async ({ answered, withdrawal }: Answer): Promise<Answered> => {
      const [withdrawn, stopped] = [await withdrawal, this.claude.stop.reason];
      if (withdrawn !== undefined) return { ok: false, error: withdrawn };
      return answered.ok || stopped === undefined ? answered : { ok: false, error: stopped, code: 'stopped' };
    };
    return Promise.all(answers.map(settle));
  }

  /** Takes all the judge's measures, unless `only` names some. */
  async judgeAnswers(
    arrivals: readonly Arrival[],
    only: Partial<Assessor> & { k?: number } = {},
  ): Promise<ResultsByVariant> {
    const judge = await this.#judge;
    const { redact, claude } = this.job;
    const k = only.k ?? this.job.k;
    const { signal, onProgress } = this.#context;
    const assessor = { judge, measures: MEASURE_NAMES.filter((name) => judge.measures[name]), ...only };
    const assessed = await judgeArrivals(arrivals, assessor, {
      room: this.#room,
      isAllAtOnce: claude.batch,
      signal,
      onProgress: (done, total) => onProgress?.('Judging', done, total),
    });
    const options = {
      k,
      redact,
      hasSeverity: assessor.measures.includes('severity'),
      stopped: this.claude.stop.reason,
    };
    return new Map(
      [...grouped(assessed, ({ variant }) => variant)].map(([variant, answers]) => [
        variant,
        [...grouped(answers, ({ goldenCase }) => goldenCase)].map(([each, repeats]) =>
          combineRepeats(each, repeats, options),
        ),
      ]),
    );
  }

  /** Waits for the user's systems to end, and gives what there is to say about them. */
  pipelineWarnings(): Promise<string[]> {
    return this.#pipelines.warnings();
  }

  /** What the stages have cost so far, or in a dry run would cost, and what stopped them. */
  account(): Pick<Report, 'usage' | 'estimate' | 'stopped'> {
    const sessions = Object.values(this.#sessions);
    const usage = sessions.map((each) => each.usage).reduce(addUsage, this.job.spent ?? NO_USAGE);
    const requests = sessions.reduce((sum, { unsent }) => sum + unsent.requests, 0);
    const cost_usd = sessions.map(({ unsent }) => unsent.cost_usd).reduce(addCost);
    const answers = this.#unsentCalls > 0 ? { answers: this.#unsentCalls } : {};
    const { reason } = this.claude.stop;
    return {
      usage,
      estimate: this.job.claude['dry-run'] ? { requests, cost_usd, cached: usage.cached, ...answers } : null,
      stopped: reason === undefined ? null : this.job.redact(reason),
    };
  }

  async close(): Promise<void> {
    this.#ending.abort();
    await this.#pipelines.warnings();
    this.claude.close();
  }

  async #open(): Promise<Judge> {
    const judge = await openJudge(this.#choice, this.job.measures, this.#sessions.judging);
    return this.job.claude['dry-run'] ? withStandInClaims(judge) : judge;
  }
}

/** Opens the job's stages for `work`, and leaves none of the user's systems running, whatever happens. */
export async function withStages<T>(job: Job, context: RunContext, work: (stages: Stages) => Promise<T>): Promise<T> {
  const stages = new Stages(job, context);
  try {
    // A run without its key is refused unless the cache has all of it, which is known only at its end.
    const mayBeRefused = job.needsKey && job.withoutKey === 'fail' && !stages.claude.canSend;
    if (!mayBeRefused) context.onStart?.();
    const value = await work(stages);
    const { usage, estimate, stopped } = stages.account();
    const hasUsedCache = usage.requests + usage.cached > 0 && estimate === null && stopped === null;
    if (hasUsedCache) stages.claude.store?.prune();
    return value;
  } finally {
    await stages.close();
  }
}
