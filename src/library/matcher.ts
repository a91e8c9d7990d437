// A matcher for Vitest and Jest. Whatever is not a verdict is thrown, because `.not` would turn a failure into a pass.
import * as z from 'zod';
import { splitSentences } from '../judge/sentences.js';
import { closed, flag, share } from '../model/values.js';
import { InputError } from '../text/input-error.js';
import { count, TOLERANCE } from '../text/wording.js';
import {
  type JudgeOptions,
  optionsSchema,
  readInput,
  type ScoreInput,
  type ScorePassages,
} from './faithfulness-input.js';
import { FaithfulnessJudge } from './faithfulness-judge.js';
import { refusalMessage, verdictMessage } from './matcher-message.js';
import { parse } from './parse.js';

export interface MatcherOptions extends JudgeOptions, Partial<Pick<ScoreInput, 'query' | 'history' | 'useThinking'>> {
  /** The least score that passes. The default, 1, wants every claim supported. */
  threshold?: number;
  /** Lets an answer pass that makes no claim, such as "I don't know". */
  allowRefusal?: boolean;
  /** A judge of your own, in place of the options that make one. */
  judge?: Pick<FaithfulnessJudge, 'score'>;
}

export interface FaithfulnessMatchers {
  /** Has each claim of the answer checked against the passages. Must be awaited. */
  toBeFaithfulTo(passages: ScorePassages, options?: MatcherOptions): Promise<void>;
}

interface Outcome {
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

function checkAnswer(answer: unknown): asserts answer is string {
  if (typeof Object(answer).then === 'function') {
    throw new InputError(`${NAME}: the answer is a promise. Await it, or use expect(answer).resolves.`);
  }
  if (typeof answer !== 'string') {
    throw new InputError(`${NAME}: the answer must be a string, but is ${answer === null ? 'null' : typeof answer}.`);
  }
  if (splitSentences(answer).length === 0) {
    throw new InputError(`${NAME}: the answer is empty, so there is nothing to judge.`);
  }
}

async function match(
  answer: unknown,
  passages: ScorePassages,
  options: MatcherOptions,
  isNot: boolean,
): Promise<Outcome> {
  checkAnswer(answer);
  const { threshold, allowRefusal } = parse(matcherSchema, options, NAME, 'the second argument');
  const { query = '', history, useThinking, judge, threshold: _limit, allowRefusal: _allowed, ...forJudge } = options;
  const [unused] = judge ? Object.keys(forJudge) : [];
  if (unused) throw new InputError(`${NAME}: "${unused}" has no effect beside "judge". Give it to that judge.`);
  const input = { query, answer, passages, history, useThinking };
  // So that the errors name the matcher, and not a method that its user never called.
  readInput(input, NAME);

  const result = await (judge ?? sharedJudge(forJudge)).score(input);
  // A refusal is not unfaithful, so it never satisfies `.not`.
  if (result.totalClaims === 0)
    return { pass: isNot || allowRefusal, message: () => refusalMessage(answer, result, isNot) };
  const pass = result.score > 0 && result.score >= threshold - TOLERANCE;
  return { pass, message: () => verdictMessage(result, threshold, pass) };
}

const unfinished = new Set<Promise<Outcome>>();

/** For `expect.extend({ toBeFaithfulTo })`. */
export function toBeFaithfulTo(
  this: { isNot?: boolean },
  answer: unknown,
  passages: ScorePassages,
  options: MatcherOptions = {},
): Promise<Outcome> {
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
