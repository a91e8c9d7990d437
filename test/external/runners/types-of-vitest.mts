// Type-checked, never run.
import 'faithgate/vitest';
import { toBeFaithfulTo } from 'faithgate';
import { expect } from 'vitest';

expect.extend({ toBeFaithfulTo });

export const assertions: Promise<void>[] = [
  expect('a').toBeFaithfulTo(['p'], { threshold: 0.5 }),
  expect('a').not.toBeFaithfulTo('p'),
  // @ts-expect-error The option is misspelt.
  expect('a').toBeFaithfulTo('p', { treshold: 0.5 }),
];
