import type { FaithfulnessMatchers } from './types/index.js';

// For the global `expect` of @types/jest.
declare global {
  namespace jest {
    interface Matchers<R> extends FaithfulnessMatchers {}
  }
}

// For the `expect` of @jest/globals.
declare module 'expect' {
  interface Matchers<R> extends FaithfulnessMatchers {}
}
