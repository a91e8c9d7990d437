import { type JudgeOptions, type ScoreInput, type ScorePassages } from './faithfulness-input.js';
import { FaithfulnessJudge } from './faithfulness-judge.js';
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
/** For `expect.extend({ toBeFaithfulTo })`. */
export declare function toBeFaithfulTo(this: {
    isNot?: boolean;
}, answer: unknown, passages: ScorePassages, options?: MatcherOptions): Promise<Outcome>;
/** For `afterAll`. A test that forgets `await` ends, and passes, before its verdict is in. */
export declare function assertAllAwaited(): void;
export {};
