/**
 * Holm's adjusted p-values, in the input's order. They bound the chance of any false finding, however tests depend.
 * Each test's share of that chance is in proportion to its weight, which is 1 unless given.
 */
export function holm(ps: readonly number[], weights: readonly number[] = []): number[] {
  const ascending = ps
    .map((p, index) => ({ p, index, weight: weights[index] ?? 1 }))
    .sort((a, b) => a.p / a.weight - b.p / b.weight);
  const adjusted = [...ps];
  let left = ascending.reduce((sum, { weight }) => sum + weight, 0);
  let highest = 0;
  for (const { p, index, weight } of ascending) {
    highest = Math.max(highest, Math.min(1, (left * p) / weight));
    adjusted[index] = highest;
    left -= weight;
  }
  return adjusted;
}
