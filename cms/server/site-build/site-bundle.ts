import { existsSync } from 'node:fs'
import { mkdir, readdir, readFile, rename, stat, utimes, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { unlessMissing } from '../../adapters/file-store.ts'
import { BUILDS_DIR, inBuildFolder } from './build-folders.ts'
import { hashFiles, listFolders } from './hash-files.ts'
import { runBuildStep } from './run-build-step.ts'
import { ASTRO_PROGRAM, hashSiteSource, readSiteSource } from './site-source.ts'

const BUNDLES_DIR = join(BUILDS_DIR, 'bundles')
/** The shops of one checkout share these, and one that is running may be on older source. */
const BUNDLES_KEPT = 4

/** The site's code, bundled: all of a build that needs no content. */
export interface SiteBundle {
  /** The hash of the source that it was made from. */
  source: string
  /** Scripts, styles, fonts and all that `public` holds. */
  assetsDir: string
  /** The program that makes the pages of a snapshot. */
  renderer: string
}

async function checksumOf(dir: string): Promise<string> {
  return (await hashFiles(dir, await listFolders(dir, ['site', 'renderer']))).hash
}

/** In one step, so that a shop which is reading it fails rather than finds a part of it. */
async function discard(bundleDir: string): Promise<void> {
  await inBuildFolder((dir) => rename(bundleDir, join(dir, 'discarded')).catch(unlessMissing))
}

/** A power cut can leave empty files behind, and those would make an empty site. */
async function isWhole(dir: string): Promise<boolean> {
  try {
    return (await readFile(join(dir, 'checksum'), 'utf8')) === (await checksumOf(dir))
  } catch {
    return false
  }
}

async function removeLeastUsed(): Promise<void> {
  const bundles = await Promise.all(
    (await readdir(BUNDLES_DIR)).map(async (name) => {
      const dir = join(BUNDLES_DIR, name)
      return { dir, usedAt: (await stat(dir).catch(() => null))?.mtimeMs ?? 0 }
    }),
  )
  bundles.sort((one, other) => other.usedAt - one.usedAt)
  for (const { dir } of bundles.slice(BUNDLES_KEPT)) await discard(dir).catch(() => undefined)
}

/** Keeps nothing, and says so, if the source is not this one from start to end. */
function makeBundle(source: string, home: string, signal?: AbortSignal): Promise<boolean> {
  return inBuildFolder(async (dir) => {
    const before = await readSiteSource()
    if (before.hash !== source) return false
    const quiet = { ASTRO_TELEMETRY_DISABLED: '1', ASTRO_DISABLE_UPDATE_CHECK: 'true' }
    await runBuildStep([ASTRO_PROGRAM, 'build'], { ...quiet, SITE_BUILD_DIR: dir }, signal)
    if (!isDeepStrictEqual(await readSiteSource(), before)) return false

    await writeFile(join(dir, 'checksum'), await checksumOf(dir))
    await mkdir(BUNDLES_DIR, { recursive: true })
    await rename(dir, home).catch((error: unknown) => {
      // Another shop was quicker.
      if (!existsSync(home)) throw error
    })
    await removeLeastUsed()
    return true
  })
}

/** The bundle of this source, made if need be. Once that source is gone, the bundle of today's. */
export async function siteBundle(source: string, signal?: AbortSignal): Promise<SiteBundle> {
  const home = join(BUNDLES_DIR, source)
  if (existsSync(home) && !(await isWhole(home))) await discard(home)
  if (!existsSync(home) && !(await makeBundle(source, home, signal))) {
    return siteBundle(await hashSiteSource(), signal)
  }
  // The time only decides which bundle goes first, and another user may own this one.
  await utimes(home, new Date(), new Date()).catch(() => undefined)
  return {
    source,
    assetsDir: join(home, 'site'),
    renderer: join(home, 'renderer', 'prerender-entry.mjs'),
  }
}
