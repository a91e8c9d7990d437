import { normalTail, Z_95 } from './normal.js';

/** One run's mean of values from 0 to 1, such as its share of flawed answers. */
export interface Observed {
  mean: number;
  answers: number;
}

export interface Departure {
  /** The earlier runs' mean, and this run's minus that. */
  before: number;
  delta: number;
  interval: [number, number];
  /** The chance that an ordinary run comes out this high, and this low. */
  pAbove: number;
  pBelow: number;
}

/**
 * Users ask other things each day, so the true rate moves though nothing was changed. A few runs cannot show by how
 * much, so at least this standard deviation is assumed: one point at a rate of 7%, two at 50%.
 */
const LEAST_WANDER = 0.02;

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/**
 * Anscombe's angle, whose variance depends on the number of answers and not on the rate. No mean of values from 0 to 1
 * varies more than a share does, so for scores the test errs towards "unclear".
 */
function angleOf({ mean, answers }: Observed, shift = 0): { angle: number; variance: number } {
  const count = Math.min(answers + 3 / 4, Math.max(0, mean * answers + 3 / 8 + shift));
  return { angle: Math.asin(Math.sqrt(count / (answers + 3 / 4))), variance: 1 / (4 * answers + 2) };
}

const shareAt = (angle: number): number => Math.sin(Math.min(Math.PI / 2, Math.max(0, angle))) ** 2;

function weightedMean(values: readonly number[], weights: readonly number[]): number {
  return sum(values.map((value, index) => value * (weights[index] as number))) / sum(weights);
}

/** How far the runs vary beyond what their sampling explains, by DerSimonian and Laird's estimate. */
function varianceBetween(angles: readonly number[], variances: readonly number[]): number {
  if (angles.length < 2) return 0;
  const weights = variances.map((variance) => 1 / variance);
  const centre = weightedMean(angles, weights);
  const spread = sum(angles.map((angle, index) => (weights[index] as number) * (angle - centre) ** 2));
  return (spread - (angles.length - 1)) / (sum(weights) - weightedMean(weights, weights));
}

/** Holds one run against at least one earlier run of other questions, allowing for both sampling and wander. */
export function unpairedTest(now: Observed, earlier: readonly Observed[]): Departure {
  const angles = earlier.map((run) => angleOf(run).angle);
  const variances = earlier.map((run) => angleOf(run).variance);
  // The fewer the runs, the less they say about the wander, so it is widened as Student's t would widen it.
  const wander = Math.max(LEAST_WANDER ** 2, varianceBetween(angles, variances)) * (1 + 5 / earlier.length);
  const weights = variances.map((variance) => 1 / (variance + wander));
  const centre = weightedMean(angles, weights);
  const { angle, variance } = angleOf(now);
  const deviation = Math.sqrt(variance + wander + 1 / sum(weights));

  const before = weightedMean(
    earlier.map(({ mean }) => mean),
    weights,
  );
  const delta = now.mean - before;
  const bound = (sign: number) => shareAt(angle + sign * Z_95 * deviation) - shareAt(centre);
  // Counts are whole, so each tail begins half an answer nearer. Without that, one flaw in a tiny sample would fail it.
  const deviate = (shift: number) => (angleOf(now, shift).angle - centre) / deviation;
  return {
    before,
    delta,
    interval: [Math.min(delta, bound(-1)), Math.max(delta, bound(1))],
    pAbove: delta > 0 ? normalTail(deviate(-1 / 2)) : 1,
    pBelow: delta < 0 ? normalTail(-deviate(1 / 2)) : 1,
  };
}
