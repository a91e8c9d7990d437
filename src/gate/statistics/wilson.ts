import { Z_95 } from './normal.js';

/** Wilson's 95% score interval for a share of at least one trial. */
export function wilsonInterval(successes: number, trials: number): [number, number] {
  const z2 = Z_95 ** 2;
  const centre = (successes + z2 / 2) / (trials + z2);
  const half = (Z_95 * Math.sqrt((successes * (trials - successes)) / trials + z2 / 4)) / (trials + z2);
  return [successes === 0 ? 0 : centre - half, successes === trials ? 1 : centre + half];
}
