import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { projectRoot } from '../../adapters/paths.ts'
import { watchFolder } from '../../adapters/watch-folder.ts'
import { hashFiles } from './hash-files.ts'

/** What a build reads besides the snapshot. The last two stand for the libraries. */
const FOLDERS = ['src', 'public', 'cms/domain']
const FILES = ['astro.config.mjs', 'package.json', 'package-lock.json']

export function hashSiteSource(): Promise<string> {
  return hashFiles(projectRoot, [...FILES, ...FOLDERS.map((folder) => `${folder}/**/*`)])
}

export function watchSiteSource(onChange: () => void, signal: AbortSignal): void {
  for (const folder of FOLDERS.map((name) => join(projectRoot, name)).filter(existsSync)) {
    watchFolder(folder, onChange, signal)
  }
}
