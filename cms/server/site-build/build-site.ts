import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdir, mkdtemp, readdir, rm, stat, writeFile } from 'node:fs/promises'
import { createRequire } from 'node:module'
import { setPriority } from 'node:os'
import { dirname, join } from 'node:path'
import { stripVTControlCharacters } from 'node:util'
import { projectRoot } from '../../adapters/paths.ts'

// Inside the project, because Astro moves its output by renaming, which cannot cross filesystems.
const BUILDS_DIR = join(projectRoot, '.builds')
const TIME_LIMIT_MS = 10 * 60_000
/** Visitors come first, but any lower and a busy server would hardly get to the build at all. */
const NICENESS = 5
const OUTPUT_KEPT = 4000
/** The build gets these variables of ours and no others, so no secret can end up in a page. */
const INHERITED = ['PATH', 'HOME', 'TMPDIR', 'TZ', 'NODE_COMPILE_CACHE']

/** Its message is written for staff; `output` is for the log. */
export class BuildFailure extends Error {
  readonly output: string
  constructor(message: string, output: string) {
    super(message)
    this.output = output
  }
}

function astroProgram(): string {
  const manifest = createRequire(import.meta.url).resolve('astro/package.json')
  return join(dirname(manifest), 'bin', 'astro.mjs')
}

function firstError(output: string): string {
  const lines = output.split('\n').map((line) => line.trim())
  return (lines.find(Boolean) ?? 'no reason given').slice(0, 300)
}

async function runAstro(
  buildDir: string,
  snapshotFile: string,
  signal: AbortSignal,
): Promise<void> {
  const child = spawn(process.execPath, [astroProgram(), 'build', '--root', projectRoot], {
    cwd: projectRoot,
    env: {
      ...Object.fromEntries(INHERITED.map((name) => [name, process.env[name]])),
      NODE_ENV: 'production',
      ASTRO_TELEMETRY_DISABLED: '1',
      ASTRO_DISABLE_UPDATE_CHECK: 'true',
      SITE_SNAPSHOT: snapshotFile,
      SITE_BUILD_DIR: buildDir,
    },
    stdio: ['ignore', 'ignore', 'pipe'],
    timeout: TIME_LIMIT_MS,
    killSignal: 'SIGKILL',
    signal,
  })
  let output = ''
  child.stderr.setEncoding('utf8').on('data', (text: string) => {
    output = (output + stripVTControlCharacters(text)).slice(-OUTPUT_KEPT)
  })
  try {
    if (child.pid) setPriority(child.pid, NICENESS)
  } catch {
    // Some hosts forbid it. The build then only competes with visitors for a few seconds.
  }

  const [code, killedBy] = (await once(child, 'close')) as [number | null, string | null]
  if (killedBy) throw new BuildFailure(`the build was stopped by the server (${killedBy})`, output)
  if (code !== 0) throw new BuildFailure(`the build reported: ${firstError(output)}`, output)
}

/** Builds the site from a snapshot, lends the result to `use`, and leaves nothing behind. */
export async function buildSite<Result>(
  snapshotJson: string,
  signal: AbortSignal,
  use: (siteDir: string) => Promise<Result>,
): Promise<Result> {
  await mkdir(BUILDS_DIR, { recursive: true })
  const buildDir = await mkdtemp(join(BUILDS_DIR, 'site-'))
  try {
    const snapshotFile = join(buildDir, 'snapshot.json')
    await writeFile(snapshotFile, snapshotJson)
    await runAstro(buildDir, snapshotFile, signal)
    return await use(join(buildDir, 'site'))
  } finally {
    await rm(buildDir, { recursive: true, force: true, maxRetries: 3 })
  }
}

/** Clears up after a process that was killed mid-build. Younger folders may be another shop's. */
export async function removeAbandonedBuilds(): Promise<void> {
  const names = await readdir(BUILDS_DIR).catch(() => [])
  for (const name of names.filter((entry) => entry.startsWith('site-'))) {
    const dir = join(BUILDS_DIR, name)
    const folder = await stat(dir).catch(() => null)
    if (folder && Date.now() - folder.mtimeMs > 2 * TIME_LIMIT_MS) {
      await rm(dir, { recursive: true, force: true })
    }
  }
}
