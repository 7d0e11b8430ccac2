import { existsSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join, relative } from 'node:path'
import { projectRoot } from '../../adapters/paths.ts'
import { watchFolder } from '../../adapters/watch-folder.ts'
import { type FilesHash, hashFiles, listFolders } from './hash-files.ts'

const astroDir = dirname(createRequire(import.meta.url).resolve('astro/package.json'))
export const ASTRO_PROGRAM = join(astroDir, 'bin', 'astro.mjs')

/** What a build reads besides the snapshot. The last file is npm's record of what it installed. */
const FOLDERS = ['src', 'public', 'cms/domain', 'cms/artwork', 'cms/browser']
const FILES = [
  'astro.config.mjs',
  'tsconfig.json',
  'package.json',
  relative(projectRoot, join(astroDir, '../.package-lock.json')),
]

/** `public/.well-known` is served, but a hidden file among the code is an editor's own. */
const isSource = (path: string): boolean => path.startsWith('public/') || !path.includes('/.')

export async function readSiteSource(): Promise<FilesHash> {
  const listed = await listFolders(projectRoot, FOLDERS)
  return hashFiles(projectRoot, [...FILES, ...listed.filter(isSource)])
}

export async function hashSiteSource(): Promise<string> {
  return (await readSiteSource()).hash
}

export function watchSiteSource(onChange: () => void, signal: AbortSignal): void {
  for (const folder of FOLDERS.map((name) => join(projectRoot, name)).filter(existsSync)) {
    watchFolder(folder, onChange, signal)
  }
}
