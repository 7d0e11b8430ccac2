import { defineConfig } from 'vitest/config'

/** These run with the API tests too, since nothing else there covers failing storage or a bucket. */
const STORAGE_DRILLS = ['tests/drills/storage.drill.ts', 'tests/drills/machines.drill.ts']

const onOneShop = {
  globalSetup: 'tests/support/global-setup.ts',
  // The files share one shop, and some change its settings or stop its services.
  fileParallelism: false,
  isolate: false,
  sequence: { groupOrder: 1 },
  testTimeout: 240_000,
  hookTimeout: 240_000,
  expect: { poll: { timeout: 30_000, interval: 100 } },
}

export default defineConfig({
  test: {
    // Otherwise the last run's times would order the files, and differently from a clean checkout.
    cache: false,
    projects: [
      { test: { name: 'unit', include: ['tests/unit/**/*.test.ts'], testTimeout: 120_000 } },
      {
        test: {
          ...onOneShop,
          name: 'api',
          include: ['tests/api/**/*.test.ts', ...STORAGE_DRILLS],
        },
      },
      { test: { ...onOneShop, name: 'browsers', include: ['tests/browsers/*.test.ts'] } },
      {
        test: {
          ...onOneShop,
          name: 'drills',
          include: ['tests/drills/*.drill.ts'],
          testTimeout: 900_000,
          expect: { poll: { timeout: 120_000, interval: 250 } },
        },
      },
    ],
  },
})
