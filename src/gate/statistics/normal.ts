/** The standard normal deviates with 2.5% and 20% of the distribution above them. */
export const Z_95 = 1.959963984540054;
export const Z_POWER_80 = 0.8416212335729143;

/** P(Z > z) for a standard normal Z, with its relative precision kept far into the tail. */
export function normalTail(z: number): number {
  if (z < 0) return 1 - normalTail(-z);
  const density = Math.exp((-z * z) / 2) / Math.sqrt(2 * Math.PI);
  if (z < 3) {
    let sum = 0;
    for (let term = z, odd = 3; term > 1e-15; term *= (z * z) / odd, odd += 2) sum += term;
    return 0.5 - density * sum;
  }
  // Further out the series would subtract two nearly equal numbers; Laplace's continued fraction does not.
  let fraction = z;
  for (let depth = 24; depth > 0; depth--) fraction = z + depth / fraction;
  return density / fraction;
}

/** The z ≥ 0 that has `tail`, at most one half, above it. */
export function normalDeviate(tail: number): number {
  let [low, high] = [0, 40];
  while (high - low > 1e-12) {
    const middle = (low + high) / 2;
    if (normalTail(middle) > tail) low = middle;
    else high = middle;
  }
  return high;
}
