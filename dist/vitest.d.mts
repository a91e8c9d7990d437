import 'vitest';
import type { FaithfulnessMatchers } from './types/index.js';

declare module 'vitest' {
  // Without type parameters, which differ between Vitest's versions.
  interface Assertion extends FaithfulnessMatchers {}
}
