import { createHash } from 'node:crypto'
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { dirname, join } from 'node:path'
import { LaunchError } from './report.js'

/** npm leaves package-lock.json out of a package, so the `prepare` script copies it to this name. */
const PACKED_LOCKFILE = 'packed-lock.json'

/**
 * @param {string} root
 * @param {string} folder
 * @returns {string[]}
 */
function filesIn(root, folder = '') {
  return readdirSync(join(root, folder), { withFileTypes: true })
    .filter(({ name }) => name !== 'node_modules')
    .flatMap((entry) => {
      const path = join(folder, entry.name)
      return entry.isDirectory() ? filesIn(root, path) : [path]
    })
    .sort()
}

/**
 * Copies an installed package out of node_modules, where Node runs no TypeScript and Next builds
 * nothing. Each version gets a folder of its own, so an upgrade never disturbs a running shop.
 * @param {string} source
 * @param {string} workDir
 * @returns {string} the copy
 */
export function unpackSource(source, workDir) {
  const files = filesIn(source)
  if (!files.includes(PACKED_LOCKFILE)) {
    throw new LaunchError(
      'This package lacks its lockfile: pack or install it again without --ignore-scripts.',
    )
  }
  const hash = createHash('sha256')
  for (const file of files) hash.update(`${file}\0`).update(readFileSync(join(source, file)))
  const copy = join(workDir, hash.digest('hex').slice(0, 16))
  if (existsSync(copy)) return copy

  mkdirSync(workDir, { recursive: true })
  writeFileSync(join(workDir, '.gitignore'), '/*\n')
  const draft = mkdtempSync(`${copy}-`)
  try {
    for (const file of files) {
      const target = join(draft, file === PACKED_LOCKFILE ? 'package-lock.json' : file)
      mkdirSync(dirname(target), { recursive: true })
      copyFileSync(join(source, file), target)
    }
    renameSync(draft, copy)
  } finally {
    rmSync(draft, { recursive: true, force: true })
  }
  return copy
}
