// The data model of bench/simulate.js: golden sets, and runs of a RAG system over them.

/** Kinds of case: their share of a golden set, and the range of the chance that one of their claims is unsupported. */
const KINDS = [
  { share: 0.6, least: 0, most: 0.01 },
  { share: 0.3, least: 0.03, most: 0.13 },
  { share: 0.1, least: 0.3, most: 0.8 },
];

/** An answer has one claim, and a Poisson number more. */
export const MEAN_EXTRA_CLAIMS = 7;

const SUPPORTED_SHARE = 1 - KINDS.reduce((sum, { share, least, most }) => sum + (share * (least + most)) / 2, 0);

/** Uniform numbers in [0, 1) from a seed: a counter, scrambled by MurmurHash3's finaliser. */
export function seededRandom(seed) {
  const scramble = (value) => {
    const first = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
    const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
    return second ^ (second >>> 16);
  };
  let state = scramble(seed);
  return () => {
    state = (state + 0x9e3779b9) | 0;
    return (scramble(state) >>> 0) / 2 ** 32;
  };
}

/** A golden set, as each case's chance of an unsupported claim. Both sides of a comparison share it. */
export function drawCases(random, size) {
  return Array.from({ length: size }, () => {
    let position = random();
    const { least, most } =
      KINDS.find(({ share }) => {
        position -= share;
        return position < 0;
      }) ?? KINDS[0];
    return least + random() * (most - least);
  });
}

/**
 * `refusals` is the chance that any answer scores 0. `spread` and `concentrated` lower the true mean by that much: the
 * first by putting every claim at the same extra risk, the second by making a few answers score 0.
 */
function chances({ refusals = 0, spread = 0, concentrated = 0 }) {
  const before = SUPPORTED_SHARE * (1 - refusals);
  return { answered: (1 - refusals) * (1 - concentrated / before), kept: 1 - spread / before };
}

/** A system's true mean score, and the true share of its answers that score below 1. */
export function truth(system) {
  const { answered, kept } = chances(system);
  const steps = 1000;
  let clean = 0;
  for (const { share, least, most } of KINDS) {
    for (let step = 0.5; step < steps; step++) {
      const supported = (1 - least - ((most - least) * step) / steps) * kept;
      clean += (share / steps) * supported * Math.exp(-MEAN_EXTRA_CLAIMS * (1 - supported));
    }
  }
  return { score: answered * kept * SUPPORTED_SHARE, flawed: 1 - answered * clean };
}

/** One run's scores. Every answer is drawn afresh, claims and all. */
export function drawRun(random, cases, system) {
  const { answered, kept } = chances(system);
  return cases.map((risk) => {
    if (random() >= answered) return 0;
    const claims = 1 + poisson(random, MEAN_EXTRA_CLAIMS);
    let supported = 0;
    for (let claim = 0; claim < claims; claim++) if (random() < (1 - risk) * kept) supported++;
    return supported / claims;
  });
}

export function poisson(random, mean) {
  const floor = Math.exp(-mean);
  let count = 0;
  for (let product = random(); product > floor; product *= random()) count++;
  return count;
}
