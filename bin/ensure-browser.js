import { join } from 'node:path'
import { findBrowser } from './find-browser.js'
import { canUseApt, installWithApt } from './installers.js'
import { projectRoot } from './project.js'
import { LaunchError, printStep } from './report.js'
import { runQuietly } from './run-program.js'

/**
 * Leaves a browser for the tests: the machine's own, else Debian's, else Playwright's.
 * @param {import('./tools.js').Found} node
 * @returns {Promise<void>}
 */
export async function ensureBrowser(node) {
  if (findBrowser()) return
  if (canUseApt() && !(await installWithApt(['chromium'])) && findBrowser()) return

  printStep("Found no Chromium or Chrome: using Playwright's, which is downloaded once")
  const playwright = join(projectRoot, 'node_modules/playwright/cli.js')
  const failure = await runQuietly(node.file, [playwright, 'install', '--only-shell', 'chromium'])
  if (failure) {
    throw new LaunchError(
      `${failure}\nThe browser tests need Chromium or Chrome: install one (on Debian, \`sudo apt-get install chromium\`), or set CHROMIUM_PATH.`,
    )
  }
}
