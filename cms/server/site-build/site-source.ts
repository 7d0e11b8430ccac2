import { createHash } from 'node:crypto'
import { existsSync } from 'node:fs'
import { glob, readFile } from 'node:fs/promises'
import { join, relative, resolve } from 'node:path'
import { projectRoot } from '../../adapters/paths.ts'
import { watchFolder } from '../../adapters/watch-folder.ts'

/** What a build reads besides the snapshot. `package.json` pins every version exactly. */
const FOLDERS = ['src', 'public', 'cms/domain']
const FILES = ['astro.config.mjs', 'package.json']

export async function hashSiteSource(): Promise<string> {
  const patterns = [...FILES, ...FOLDERS.map((folder) => `${folder}/**/*`)]
  const paths: string[] = []
  for await (const entry of glob(patterns, { cwd: projectRoot, withFileTypes: true })) {
    if (entry.isFile()) paths.push(resolve(projectRoot, entry.parentPath, entry.name))
  }
  const hash = createHash('sha256')
  for (const path of paths.sort()) {
    hash.update(`${relative(projectRoot, path)}\0`).update(await readFile(path))
  }
  return hash.digest('hex')
}

export function watchSiteSource(onChange: () => void, signal: AbortSignal): void {
  for (const folder of FOLDERS.map((name) => join(projectRoot, name)).filter(existsSync)) {
    watchFolder(folder, onChange, signal)
  }
}
