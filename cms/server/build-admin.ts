import { execFile } from 'node:child_process'
import { createHash } from 'node:crypto'
import { globSync, readFileSync, statSync } from 'node:fs'
import { link, mkdir, readFile, rm, writeFile } from 'node:fs/promises'
import { createRequire } from 'node:module'
import path from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { promisify } from 'node:util'
import { projectRoot } from '../adapters/paths.ts'
import { commandLineOf } from '../adapters/processes.ts'

const cmsFolder = path.join(projectRoot, 'cms')
const stampFile = path.join(cmsFolder, '.next/source-hash')
const lockFile = path.join(projectRoot, '.builds/admin.lock')
const RELATIVE_IMPORT = /^(?!import type )[^'\n]*\b(?:from|import|@use) '(\.[^']+)'/gm

/** Covers what Next bundles: `cms/app`, whatever that imports, and the dependencies' versions. */
export function adminSourceHash(): string {
  const roots = globSync(['app/**', 'next.config.mjs', '../package*.json'], { cwd: cmsFolder })
  const files = new Set(roots.sort().map((file) => path.join(cmsFolder, file)))
  const hash = createHash('sha256')
  for (const file of files) {
    if (!statSync(file, { throwIfNoEntry: false })?.isFile()) continue
    const source = readFileSync(file, 'utf8')
    hash.update(path.relative(cmsFolder, file)).update(source)
    for (const [, target = ''] of source.matchAll(RELATIVE_IMPORT)) {
      files.add(path.resolve(path.dirname(file), target))
    }
  }
  return hash.digest('hex')
}

async function takeLock(): Promise<void> {
  await mkdir(path.dirname(lockFile), { recursive: true })
  // Linking a finished file means that nobody reads a lock without its owner in it.
  const claim = `${lockFile}.${process.pid}`
  await writeFile(claim, String(process.pid))
  while (
    await link(claim, lockFile).then(
      () => false,
      (error: NodeJS.ErrnoException) => {
        if (error.code !== 'EEXIST') throw error
        return true
      },
    )
  ) {
    const owner = Number(await readFile(lockFile, 'utf8').catch(() => ''))
    if (owner && (owner === process.pid || !commandLineOf(owner)))
      await rm(lockFile, { force: true })
    else await sleep(250)
  }
  await rm(claim)
}

/** One build serves every shop of this checkout, so it is given none of a shop's settings. */
export async function buildAdmin(onBuild?: () => void): Promise<'built' | 'unchanged'> {
  const hash = adminSourceHash()
  const isCurrent = async (): Promise<boolean> =>
    (await readFile(stampFile, 'utf8').catch(() => '')) === hash
  if (await isCurrent()) return 'unchanged'

  onBuild?.()
  await takeLock()
  try {
    if (await isCurrent()) return 'unchanged'
    await rm(stampFile, { force: true })
    const next = createRequire(import.meta.url).resolve('next/dist/bin/next')
    const { PATH, HOME, TMPDIR } = process.env
    const build = promisify(execFile)(process.execPath, [next, 'build'], {
      cwd: cmsFolder,
      env: { PATH, HOME, TMPDIR, NODE_ENV: 'production', NEXT_TELEMETRY_DISABLED: '1' },
      maxBuffer: 64 * 1_048_576,
    })
    const stop = (): void => void build.child.kill()
    process.once('exit', stop)
    await build.finally(() => process.off('exit', stop))
    await writeFile(stampFile, hash)
    return 'built'
  } finally {
    await rm(lockFile, { force: true })
  }
}
