// A matcher for Vitest and Jest. Whatever is not a verdict is thrown, because `.not` would turn a failure into a pass.
import * as z from 'zod';
import { withoutReasoning } from '../input/answer.js';
import { isErrorText } from '../input/failure.js';
import { splitSentences } from '../judge/sentences.js';
import { closed, flag, share, texts } from '../model/values.js';
import { InputError } from '../text/input-error.js';
import { count, excerpt, TOLERANCE } from '../text/wording.js';
import { type JudgeOptions, optionsSchema, readInput, type ScoreInput } from './faithfulness-input.js';
import { FaithfulnessJudge } from './faithfulness-judge.js';
import { type MatcherEvidence, readEvidence } from './matcher-evidence.js';
import { missingFactsMessage, refusalMessage, verdictMessage } from './matcher-message.js';
import { parse } from './parse.js';

export interface MatcherOptions extends JudgeOptions, Partial<Pick<ScoreInput, 'query' | 'history' | 'useThinking'>> {
  /** The least score that passes. The default, 1, wants every claim supported. */
  threshold?: number;
  /** What tools returned, beside the passages. The AI SDK's `toolResults` can be given as they are. */
  toolResults?: readonly unknown[];
  /** What the answer must state, so that it cannot pass by saying less. */
  expectedFacts?: readonly string[];
  /** Lets an answer pass that makes no claim, such as "I don't know". */
  allowRefusal?: boolean;
  /** A judge of your own, in place of the options that make one. */
  judge?: Pick<FaithfulnessJudge, 'score'> & Partial<Pick<FaithfulnessJudge, 'missingFacts'>>;
}

export interface FaithfulnessMatchers {
  /** Has each claim of the answer checked against the passages. Must be awaited. */
  toBeFaithfulTo(passages: MatcherEvidence, options?: MatcherOptions): Promise<void>;
}

interface MatcherResult {
  pass: boolean;
  message(): string;
}

const NAME = 'toBeFaithfulTo';

const matcherSchema = closed(
  {
    ...optionsSchema.shape,
    query: z.unknown().optional(),
    history: z.unknown().optional(),
    useThinking: z.unknown().optional(),
    threshold: share.positive('must be above 0, or every answer would pass').default(1),
    toolResults: z.array(z.unknown(), 'must be a list').default([]),
    expectedFacts: texts.default([]),
    allowRefusal: flag.default(false),
    judge: z
      .custom<MatcherOptions['judge']>(
        (judge) => typeof Object(judge).score === 'function',
        'must be a FaithfulnessJudge. For the offline judge, pass { offline: true }',
      )
      .optional(),
  },
  'an object, as in { query, threshold: 0.9 }',
);

const WITHOUT_CLIENT = {};
const judges = new WeakMap<object, Map<string, FaithfulnessJudge>>();

/** Assertions that would make the same judge share it, and so its limiter. A judge reads the environment only once. */
function sharedJudge({ client, ...options }: JudgeOptions): FaithfulnessJudge {
  const owner = Object(client ?? WITHOUT_CLIENT);
  const known = judges.get(owner) ?? new Map<string, FaithfulnessJudge>();
  const key = JSON.stringify([Object.entries(options).sort(), process.cwd(), process.env]);
  const judge = known.get(key) ?? new FaithfulnessJudge({ ...options, client });
  judges.set(owner, known.set(key, judge));
  return judge;
}

function judgeFor(options: MatcherOptions): NonNullable<MatcherOptions['judge']> {
  const forJudge = Object.entries(options).filter(([name]) => name in optionsSchema.shape);
  const [unused] = options.judge ? forJudge : [];
  if (unused) throw new InputError(`${NAME}: "${unused[0]}" has no effect beside "judge". Give it to that judge.`);
  return options.judge ?? sharedJudge(Object.fromEntries(forJudge));
}

function checkAnswer(answer: unknown): asserts answer is string {
  if (typeof Object(answer).then === 'function') {
    throw new InputError(`${NAME}: the answer is a promise. Await it, or use expect(answer).resolves.`);
  }
  if (typeof answer !== 'string') {
    throw new InputError(`${NAME}: the answer must be a string, but is ${answer === null ? 'null' : typeof answer}.`);
  }
  if (splitSentences(withoutReasoning(answer)).length === 0) {
    throw new InputError(`${NAME}: the answer is empty, so there is nothing to judge.`);
  }
}

async function match(
  answer: unknown,
  passages: MatcherEvidence,
  options: MatcherOptions,
  isNot: boolean,
): Promise<MatcherResult> {
  checkAnswer(answer);
  const { threshold, allowRefusal, toolResults, expectedFacts } = parse(
    matcherSchema,
    options,
    NAME,
    'the second argument',
  );
  const { query = '', history, useThinking } = options;
  const judge = judgeFor(options);
  if (expectedFacts.length > 0 && !judge.missingFacts) {
    throw new InputError(`${NAME}: "expectedFacts" needs a "judge" that is a FaithfulnessJudge.`);
  }
  const evidence = readEvidence(passages, toolResults, answer, NAME);
  const input = { query, answer, passages: evidence, history, useThinking };
  // So that the errors name the matcher, and not a method that its user never called.
  readInput(input, NAME);
  if (isErrorText(answer, [query, ...evidence.map(({ text }) => text)])) {
    throw new InputError(
      `${NAME}: the answer is an error message, so there is nothing to judge: ${excerpt(answer, 200)}`,
    );
  }

  const [result, missing = []] = await Promise.all([
    judge.score(input),
    expectedFacts.length > 0 ? judge.missingFacts?.({ query, answer, history, expectedFacts }) : [],
  ]);
  // A refusal is not unfaithful, so it never satisfies `.not`.
  if (result.totalClaims === 0) {
    const lacksFacts = allowRefusal && !isNot && missing.length > 0;
    if (lacksFacts) return { pass: false, message: () => missingFactsMessage(missing, expectedFacts.length) };
    return { pass: isNot || allowRefusal, message: () => refusalMessage(answer, result, isNot) };
  }
  const isFaithful = result.score > 0 && result.score >= threshold - TOLERANCE;
  const messages = () => [
    ...(missing.length > 0 ? [missingFactsMessage(missing, expectedFacts.length)] : []),
    ...(missing.length === 0 || !isFaithful ? [verdictMessage(result, threshold, isFaithful)] : []),
  ];
  return { pass: isFaithful && missing.length === 0, message: () => messages().join('\n\n') };
}

const unfinished = new Set<Promise<MatcherResult>>();

/** For `expect.extend({ toBeFaithfulTo })`. */
export function toBeFaithfulTo(
  this: { isNot?: boolean },
  answer: unknown,
  passages: MatcherEvidence,
  options: MatcherOptions = {},
): Promise<MatcherResult> {
  const outcome = match(answer, passages, options, this?.isNot === true).finally(() => unfinished.delete(outcome));
  unfinished.add(outcome);
  // Inside toEqual nothing waits for the promise, and expect.not.toBeFaithfulTo would match any answer.
  return Object.defineProperty(outcome, 'pass', {
    get() {
      outcome.catch(() => {});
      throw new InputError(
        `${NAME} cannot stand inside another matcher. Write await expect(answer).${NAME}(passages).`,
      );
    },
  });
}

/** For `afterAll`. A test that forgets `await` ends, and passes, before its verdict is in. */
export function assertAllAwaited(): void {
  const amount = unfinished.size;
  unfinished.clear();
  if (amount === 0) return;
  throw new InputError(
    `${NAME}: the tests ended before ${count(amount, 'assertion')} had a verdict. Put "await" before each, and give its test time enough.`,
  );
}
