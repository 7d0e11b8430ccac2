import { randomUUID } from 'node:crypto'
import { mkdir, readdir, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { projectRoot } from '../../adapters/paths.ts'
import { commandLineOf } from '../../adapters/processes.ts'

// Inside the project, because Astro moves its output by renaming, which cannot cross filesystems.
export const BUILDS_DIR = join(projectRoot, '.builds')

/** A folder that cannot be removed now is swept up later. */
export function removeFolder(dir: string): Promise<void> {
  return rm(dir, { recursive: true, force: true, maxRetries: 3 }).catch(() => undefined)
}

/** Lends an empty folder, and leaves nothing behind. */
export async function inBuildFolder<Result>(
  work: (dir: string) => Promise<Result>,
): Promise<Result> {
  const dir = join(BUILDS_DIR, `site-${process.pid}-${randomUUID()}`)
  try {
    await mkdir(dir, { recursive: true })
    return await work(dir)
  } finally {
    await removeFolder(dir)
  }
}

/** Clears up after processes that were killed. In a container, ours may have had their id. */
export async function removeAbandonedBuilds(): Promise<void> {
  for (const name of await readdir(BUILDS_DIR).catch(() => [])) {
    const owner = Number(/^site-(\d+)-/.exec(name)?.[1])
    if (owner && (owner === process.pid || !commandLineOf(owner)))
      await removeFolder(join(BUILDS_DIR, name))
  }
}
