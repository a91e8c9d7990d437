export { evaluate, FaithfulnessJudge, FaithfulnessResult, InputError, JudgeError, main } from './engine/index.js';
