import type { State } from '../../model/states.js';

/** What the page calls each state, and its colour. The state itself is the value of `show` that lists it. */
export const STATE_WORDS: Readonly<Record<State, { label: string; mood: string }>> = {
  broken: { label: 'broken', mood: 'bad' },
  unsettled: { label: 'unsettled', mood: 'doubt' },
  fixed: { label: 'fixed', mood: 'good' },
  unproven: { label: 'may be noise', mood: 'doubt' },
  new: { label: 'new and failing', mood: 'doubt' },
  flaky: { label: 'flaky', mood: '' },
  known: { label: 'known', mood: '' },
};
