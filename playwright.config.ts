import { defineConfig } from 'playwright/test'
import { findBrowser } from './bin/find-browser.js'

const DISABLED_FEATURES = [
  // Chromium draws its own address bar as web pages, at a second of CPU for each new context.
  'WebUIOmniboxPopup WebUIOmniboxAimPopup WebUIOmniboxFullPopup InitialWebUI WebUIReloadButton',
  'PreloadTopChromeWebUI',
  // Our list replaces Playwright's, so it repeats those that keep a test steady and offline.
  'AvoidUnnecessaryBeforeUnloadCheckSync DestroyProfileOnBrowserClose PaintHolding HttpsUpgrades',
  'HttpsFirstBalancedModeAutoEnable ThirdPartyStoragePartitioning LensOverlay MediaRouter',
  'OptimizationHints NetworkTimeServiceQuerying AimEnabled PreconnectToSearch',
].flatMap((names) => names.split(' '))

export default defineConfig({
  testDir: 'tests/e2e',
  outputDir: 'test-results/e2e',
  globalSetup: './tests/support/global-setup.ts',
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  timeout: 240_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: {
    actionTimeout: 30_000,
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: findBrowser(),
      args: [
        '--disable-background-networking',
        '--disable-component-update',
        '--disable-sync',
        '--disable-quic',
        '--disable-gpu',
        `--disable-features=${DISABLED_FEATURES.join(',')}`,
        // A made-up microphone, allowed without asking.
        '--use-fake-device-for-media-stream',
        '--use-fake-ui-for-media-stream',
      ],
    },
  },
})
