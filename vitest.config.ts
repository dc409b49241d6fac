import { defineConfig } from 'vitest/config';

/** These replace modules or unload the rule systems, so each needs a process of its own. */
const ALONE = [
  'electron/core/file/disk.test.ts',
  'electron/desktop/shell.test.ts',
  'electron/host/loadingSystems.test.ts',
  'shared/rules/systems/registry.test.ts',
];

export default defineConfig({
  test: {
    testTimeout: 60_000,
    restoreMocks: true,
    unstubEnvs: true,
    projects: [
      { extends: true, test: { name: 'alone', include: ALONE } },
      {
        extends: true,
        test: {
          // Loading the rules again for every file would take longer than the tests do.
          name: 'together',
          isolate: false,
          include: ['{shared,electron,renderer,build,e2e}/**/*.test.ts'],
          exclude: [...ALONE, '**/node_modules/**'],
          setupFiles: 'build/beforeEachTestFile.ts',
        },
      },
    ],
  },
});
