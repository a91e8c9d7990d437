// Type-checked, never run. Each expected error would vanish, and so fail the check, if its type were `any`.
import {
  audit,
  type Claim,
  type EvaluateSettings,
  evaluate,
  type FaithfulnessDict,
  FaithfulnessJudge,
  type FaithfulnessResult,
  InputError,
  JudgeError,
  main,
  type Report,
} from 'faithgate';

const judge = new FaithfulnessJudge({ model: 'claude-haiku-4-5', timeout: 1000 });
const result: FaithfulnessResult = await judge.score({ query: 'q', answer: 'a', passages: ['p', { text: 'p' }] });
const settings: EvaluateSettings = { golden: 'golden', threshold: 0.9, variants: [{ name: 'app', command: 'app' }] };
const report: Report = await evaluate(settings, { cwd: '.', signal: AbortSignal.timeout(1000) });

const cases = [{ query: 'q', passages: ['p'] }] as const;
await evaluate({ cases, variants: [({ query }) => query.trim(), 'strict'], retriever: ({ k }) => [k.toFixed()] });
await evaluate({
  variants: { app: async ({ id }, { signal }) => ({ answer: id, passages: [{ text: `${signal.aborted}` }] }) },
});
await evaluate({ variants: [{ name: 'app', function: ({ query }) => query, timeout: 5 }] }, { cases, log: console });
await audit('traces', { sample: 10 });

export const claims: Claim[] = result.claims;
export const dict: FaithfulnessDict = result.toDict();
export const status: 'passed' | 'failed' | 'incomplete' | 'skipped' = report.status;
export const exitCode: number = await main(['run']);
export const isOurs = (error: unknown): boolean => error instanceof InputError || error instanceof JudgeError;

// @ts-expect-error An answer is required.
await judge.score({ query: 'q', passages: [] });
// @ts-expect-error A score is a number.
export const score: string = result.score;
// @ts-expect-error There is no such verdict.
export const isTrue = result.claims[0]?.verdict === 'true';
// @ts-expect-error A client has messages.
export const withoutMessages = new FaithfulnessJudge({ client: {} });
// @ts-expect-error The setting is misspelt.
await evaluate({ treshold: 0.9 });
// @ts-expect-error A threshold is a number.
await evaluate({ threshold: 'high' });
// @ts-expect-error A function returns an answer.
await evaluate({ variants: [() => 5] });
// @ts-expect-error There is no such status.
export const isGreen = report.status === 'green';
// @ts-expect-error A variant that scored nothing has no score.
export const scores: number[] = report.variants.map((variant) => variant.score);
// @ts-expect-error The arguments are a list.
await main('run');
