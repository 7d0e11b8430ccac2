import { createHash } from 'node:crypto'
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { isPackage, projectRoot } from './project.js'
import { LaunchError, printStep } from './report.js'
import { runQuietly } from './run-program.js'

/**
 * Installs the locked packages, unless the last install was of the same lockfile, for the same
 * Node and the same kind of machine.
 * @param {import('./tools.js').Found} node
 * @param {string} root
 * @returns {Promise<void>}
 */
export async function ensureDependencies(node, root = projectRoot) {
  const lockfile = createHash('sha256').update(readFileSync(join(root, 'package-lock.json')))
  const stamp = [lockfile.digest('hex'), node.major, process.platform, process.arch].join(' ')
  const stampFile = join(root, 'node_modules', '.serenade-installed')
  if (existsSync(stampFile) && readFileSync(stampFile, 'utf8') === stamp) return

  printStep('Installing packages from the lockfile (a minute or two)')
  rmSync(stampFile, { force: true })
  // The found Node leads the PATH, so this is its npm, or at least runs on it.
  const args = [
    'ci',
    isPackage ? '--omit=dev' : '--include=dev',
    '--include=optional',
    '--no-audit',
    '--no-fund',
  ]
  const failure = await runQuietly('npm', args, { cwd: root })
  if (failure) throw new LaunchError(`The packages could not be installed. npm said:\n${failure}`)
  writeFileSync(stampFile, stamp)
}
