// Type-checked, never run: a CommonJS program.
import { evaluate, FaithfulnessJudge, type Report } from 'faithgate';

export const judge = new FaithfulnessJudge({ offline: true });
export const report: Promise<Report> = evaluate({ cases: [{ query: 'q' }], variants: [() => 'a'] });
// @ts-expect-error A threshold is a number.
export const mistaken = evaluate({ threshold: 'high' });
