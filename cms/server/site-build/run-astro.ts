import { spawn } from 'node:child_process'
import { createRequire } from 'node:module'
import { setPriority } from 'node:os'
import { dirname, join } from 'node:path'
import { stripVTControlCharacters } from 'node:util'
import { projectRoot } from '../../adapters/paths.ts'
import { PlainError } from '../../adapters/plain-error.ts'
import { hasEnded } from '../../adapters/processes.ts'

const TIME_LIMIT_MS = 10 * 60_000
/** Visitors come first, but any lower and a busy server would hardly get to the build at all. */
const NICENESS = 5
const OUTPUT_KEPT = 4000
/** The build gets these variables of ours and no others, so no secret can end up in a page. */
const INHERITED = ['PATH', 'HOME', 'TMPDIR', 'TZ', 'NODE_COMPILE_CACHE']

export interface AstroRun {
  isRunning(): boolean
  /** Settles when the build wants its snapshot, or has ended. */
  ready(): Promise<void>
  /** Says that the snapshot is written, and waits for the pages. A failure is worded for staff. */
  finish(): Promise<void>
  kill(): Promise<void>
}

function astroProgram(): string {
  const manifest = createRequire(import.meta.url).resolve('astro/package.json')
  return join(dirname(manifest), 'bin', 'astro.mjs')
}

function describeFailure(output: string, killedBy: string | null): string {
  if (killedBy) return `the build was stopped by the server (${killedBy})`
  const lines = output.split('\n').map((line) => line.trim())
  const reason = lines.find((line) => line && !/warn/i.test(line)) ?? 'no reason given'
  return `the build reported: ${reason.slice(0, 300)}`
}

/** Starts `astro build`, which bundles the site's code and then waits for its snapshot. */
export function runAstro(buildDir: string, snapshotFile: string, signal: AbortSignal): AstroRun {
  const child = spawn(process.execPath, [astroProgram(), 'build'], {
    cwd: projectRoot,
    env: {
      ...Object.fromEntries(INHERITED.map((name) => [name, process.env[name]])),
      NODE_ENV: 'production',
      ASTRO_TELEMETRY_DISABLED: '1',
      ASTRO_DISABLE_UPDATE_CHECK: 'true',
      SITE_SNAPSHOT: snapshotFile,
      SITE_SNAPSHOT_FOLLOWS: '1',
      SITE_BUILD_DIR: buildDir,
    },
    stdio: ['pipe', 'ignore', 'pipe', 'pipe'],
    killSignal: 'SIGKILL',
    signal,
  })
  let output = ''
  const note = (text: string | Error): void => {
    output = (output + stripVTControlCharacters(String(text))).slice(-OUTPUT_KEPT)
  }
  child.stderr?.setEncoding('utf8').on('data', note)
  child.on('error', note).stdin?.on('error', note)
  const closed = new Promise((resolve) => child.once('close', resolve))
  const asked = new Promise((resolve) => child.stdio[3]?.on('data', resolve).on('error', note))

  async function inTime(step: Promise<unknown>): Promise<void> {
    const overdue = setTimeout(() => child.kill('SIGKILL'), TIME_LIMIT_MS)
    await step
    clearTimeout(overdue)
  }

  try {
    if (child.pid) setPriority(child.pid, NICENESS)
  } catch {
    // Some hosts forbid it. The build then only competes with visitors for a few seconds.
  }

  return {
    isRunning: () => !hasEnded(child),
    ready: () => inTime(Promise.race([asked, closed])),
    async finish() {
      child.stdin?.end()
      await inTime(closed)
      if (child.exitCode === 0) return
      throw new PlainError(describeFailure(output, child.signalCode), { cause: new Error(output) })
    },
    async kill() {
      child.kill('SIGKILL')
      await closed
    },
  }
}
