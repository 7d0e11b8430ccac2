import { findPrograms } from './find-program.js'

const NAMES = ['chromium', 'chromium-browser', 'google-chrome-stable', 'google-chrome']

const MAC_FOLDERS = [
  '/Applications/Google Chrome.app/Contents/MacOS',
  '/Applications/Chromium.app/Contents/MacOS',
]

/**
 * The Chromium or Chrome that tests should drive, if the machine has one.
 * @returns {string | undefined}
 */
export function findBrowser() {
  return (
    process.env.CHROMIUM_PATH ||
    [
      ...NAMES.flatMap((name) => findPrograms(name)),
      ...['Google Chrome', 'Chromium'].flatMap((name) => findPrograms(name, MAC_FOLDERS)),
    ][0]
  )
}
