// Type-checked, never run.
import 'faithgate/jest';
import { expect as imported } from '@jest/globals';
import { toBeFaithfulTo } from 'faithgate';

expect.extend({ toBeFaithfulTo });
imported.extend({ toBeFaithfulTo });

export const assertions: Promise<void>[] = [
  expect('a').toBeFaithfulTo(['p'], { threshold: 0.5 }),
  imported('a').not.toBeFaithfulTo('p'),
  // @ts-expect-error The passages are required.
  expect('a').toBeFaithfulTo(),
  // @ts-expect-error The option is misspelt.
  imported('a').toBeFaithfulTo('p', { treshold: 0.5 }),
];
