import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

/** Folders of test/ that need something more than the source, each run by its own script. */
const suites = ['corpus', 'referees', 'browser', 'browser-thorough', 'package', 'other-browsers'];

export default defineConfig({
  test: {
    // By default one core is left idle, which is half of a small machine.
    maxWorkers: Math.min(8, availableParallelism()),
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['test/**/*.test.ts'],
          exclude: suites.map((suite) => `test/${suite}/**`),
          isolate: false,
        },
      },
      ...suites.map((name) => ({
        extends: true,
        test: {
          name,
          include: [`test/${name}/**/*.test.ts`],
          globalSetup: name.startsWith('browser') ? 'test/support/browser-setup.ts' : [],
        },
      })),
    ],
  },
});
