import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['{packages,shared,examples}/*/test/**/*.test.ts'],
    globalSetup: './shared/testkit/src/vitest/setup.ts',
    reporters: ['default', './shared/testkit/src/vitest/reporter.ts'],
    // Most tests start a real DSH. These limits only stop one that hangs.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 30_000 }, requireAssertions: true },
    // A worker mostly waits for its DSH, so the default of one less than the cores wastes one.
    maxWorkers: '100%',
  },
})
