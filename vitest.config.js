import { defineConfig } from 'vitest/config';

const everyProject = {
  setupFiles: ['test/support/clean-environment.ts'],
  testTimeout: 60_000,
  hookTimeout: 60_000,
  // Loading the source afresh for each file would take a third of the run. So files share modules, and no stub outlives its test.
  isolate: false,
  restoreMocks: true,
  unstubEnvs: true,
  unstubGlobals: true,
};

export default defineConfig({
  test: {
    maxWorkers: 3,
    globalSetup: ['scripts/page-assets.js'],
    projects: [
      { test: { ...everyProject, name: 'node', include: ['test/**/*.test.ts'], exclude: ['test/browser/**'] } },
      { test: { ...everyProject, name: 'browser', include: ['test/browser/**/*.test.ts'] } },
    ],
  },
});
