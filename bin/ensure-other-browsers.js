import { findPrograms } from './find-program.js'
import { canUseApt, installWithApt } from './installers.js'
import { LaunchError } from './report.js'

/** Each of Debian's packages, with the names that its program goes by. */
const PACKAGES = {
  'firefox-esr': ['firefox-esr', 'firefox'],
  'webkit2gtk-driver': ['WebKitWebDriver'],
  xvfb: ['Xvfb'],
}

/**
 * @param {keyof typeof PACKAGES} name
 * @returns {string | undefined}
 */
export function programOf(name) {
  return PACKAGES[name].flatMap((program) => findPrograms(program))[0]
}

/**
 * Leaves WebKit, a display for it, and Firefox, for `npm test -- browsers`.
 * @returns {Promise<void>}
 */
export async function ensureOtherBrowsers() {
  const names = /** @type {(keyof typeof PACKAGES)[]} */ (Object.keys(PACKAGES))
  const missing = names.filter((name) => !programOf(name))
  if (missing.length === 0) return
  const advice = `These tests need Linux with WebKit and Firefox: on Debian, \`sudo apt-get install ${missing.join(' ')}\`.`
  if (!canUseApt()) throw new LaunchError(advice)
  const failure = await installWithApt(missing)
  if (failure) throw new LaunchError(`${failure}\n${advice}`)
}
