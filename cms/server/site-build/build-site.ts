import { randomUUID } from 'node:crypto'
import { mkdir, readdir, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { projectRoot } from '../../adapters/paths.ts'
import { commandLineOf } from '../../adapters/processes.ts'
import { runAstro, type AstroRun } from './run-astro.ts'

// Inside the project, because Astro moves its output by renaming, which cannot cross filesystems.
const BUILDS_DIR = join(projectRoot, '.builds')

export interface SiteBuild extends Pick<AstroRun, 'isRunning' | 'ready'> {
  /** Makes the pages of a snapshot, lends them to `use`, and leaves nothing behind. */
  finish<Result>(snapshotJson: string, use: (siteDir: string) => Promise<Result>): Promise<Result>
  discard(): Promise<void>
}

/** A folder that cannot be removed now is swept up at the next start. */
function remove(dir: string): Promise<void> {
  return rm(dir, { recursive: true, force: true, maxRetries: 3 }).catch(() => undefined)
}

/** Begins the part of a build that needs no content, which is most of it. */
export function beginBuild(signal: AbortSignal): SiteBuild {
  const buildDir = join(BUILDS_DIR, `site-${process.pid}-${randomUUID()}`)
  const snapshotFile = join(buildDir, 'snapshot.json')
  const astro = runAstro(buildDir, snapshotFile, signal)

  async function discard(): Promise<void> {
    await astro.kill()
    await remove(buildDir)
  }

  return {
    isRunning: () => astro.isRunning(),
    ready: () => astro.ready(),
    discard,
    async finish(snapshotJson, use) {
      try {
        await mkdir(buildDir, { recursive: true })
        await writeFile(snapshotFile, snapshotJson)
        await astro.finish()
        return await use(join(buildDir, 'site'))
      } finally {
        await discard()
      }
    },
  }
}

/** Clears up after processes that were killed. In a container, ours may have had their id. */
export async function removeAbandonedBuilds(): Promise<void> {
  for (const name of await readdir(BUILDS_DIR).catch(() => [])) {
    const owner = Number(/^site-(\d+)-/.exec(name)?.[1])
    if (owner && (owner === process.pid || !commandLineOf(owner)))
      await remove(join(BUILDS_DIR, name))
  }
}
