import { spawn } from 'node:child_process'
import { setPriority } from 'node:os'
import { stripVTControlCharacters } from 'node:util'
import { projectRoot } from '../../adapters/paths.ts'
import { PlainError } from '../../adapters/plain-error.ts'

const TIME_LIMIT_MS = 10 * 60_000
/** Visitors come first, but any lower and a busy server would hardly get to the build at all. */
const NICENESS = 5
const OUTPUT_KEPT = 4000
/** The build gets these variables of ours and no others, so no secret can end up in a page. */
const INHERITED = ['PATH', 'HOME', 'TMPDIR', 'TZ', 'NODE_COMPILE_CACHE']

function describeFailure(output: string, killedBy: string | null): string {
  if (killedBy) return `the build was stopped by the server (${killedBy})`
  const lines = output.split('\n').map((line) => line.trim())
  const reason = lines.find((line) => line && !/warn/i.test(line)) ?? 'no reason given'
  return `the build reported: ${reason.slice(0, 300)}`
}

/** Runs a Node program to its end. A failure is formatted for staff. */
export async function runBuildStep(
  args: string[],
  settings: Record<string, string>,
  signal?: AbortSignal,
): Promise<void> {
  const child = spawn(process.execPath, args, {
    cwd: projectRoot,
    env: {
      ...Object.fromEntries(INHERITED.map((name) => [name, process.env[name]])),
      NODE_ENV: 'production',
      ...settings,
    },
    stdio: ['ignore', 'ignore', 'pipe'],
    timeout: TIME_LIMIT_MS,
    killSignal: 'SIGKILL',
    signal,
  })
  let output = ''
  const note = (text: string | Error): void => {
    output = (output + stripVTControlCharacters(String(text))).slice(-OUTPUT_KEPT)
  }
  child.stderr.setEncoding('utf8').on('data', note)
  child.on('error', note)

  try {
    if (child.pid) setPriority(child.pid, NICENESS)
  } catch {
    // Some hosts forbid it. The build then only competes with visitors for a few seconds.
  }

  await new Promise((resolve) => child.once('close', resolve))
  if (child.exitCode === 0) return
  throw new PlainError(describeFailure(output, child.signalCode), { cause: new Error(output) })
}
