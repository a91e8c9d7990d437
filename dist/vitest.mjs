import { afterAll, expect } from 'vitest';
import { assertAllAwaited, toBeFaithfulTo } from './index.js';

expect.extend({ toBeFaithfulTo });
afterAll(assertAllAwaited);
