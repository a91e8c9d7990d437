/**
 * What a fault is against the base, the gravest first. A case has the gravest state of its faults.
 * - `broken`: the base lacks it, or has it far less often, and it comes back. `fixed` is the reverse.
 * - `unsettled`: an outage or the budget ended the asking, which makes the run incomplete.
 * - `unproven`: the base lacks it, but nothing can show that it is more than noise, as when recorded answers all differ.
 * - `new`: its case is not on the base.
 * - `flaky`: it comes and goes.
 * - `known`: the base has it too.
 */
export const STATES = ['broken', 'unsettled', 'unproven', 'fixed', 'new', 'flaky', 'known'] as const;

export type State = (typeof STATES)[number];

export const gravestOf = (states: readonly State[]): State | undefined => STATES.find((each) => states.includes(each));
