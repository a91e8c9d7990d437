import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    root: fileURLToPath(new URL('../..', import.meta.url)),
    // Not `*.test.ts`, so that `npm test` needs none of the programs that these do.
    include: ['test/external/*.proof.ts'],
    globalSetup: ['scripts/page-assets.js'],
    setupFiles: ['test/support/clean-environment.ts'],
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
