import { dirname, join, resolve, sep } from 'node:path'
import { fileURLToPath } from 'node:url'

export const projectRoot = dirname(dirname(fileURLToPath(import.meta.url)))

const [installedInto = '', ...below] = projectRoot.split(`${sep}node_modules${sep}`)

/** Whether this is an installed package rather than a checkout. */
export const isPackage = below.length > 0

/** @returns {string} */
function defaultHome() {
  if (!isPackage) return projectRoot
  // A global install and npx's cache are no place for a shop's data.
  return (process.cwd() + sep).startsWith(installedInto + sep) ? installedInto : process.cwd()
}

/** The folder of `.env` and of a relative `DATA_DIR`. */
export const shopHome = resolve(process.env.SERENADE_HOME || defaultHome())

/** Where an installed package keeps what it makes, since npm may replace the package's folder. */
export const workDir = join(shopHome, '.serenade')

/** Where programs that the machine lacks are installed. */
export const toolchainDir = join(isPackage ? workDir : projectRoot, '.toolchain')
