import { type ChildProcess, spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { projectRoot } from '../../cms/adapters/paths.ts'
import { signalProcess } from '../../cms/adapters/processes.ts'
import { cleanEnvironment } from '../support/start-shop.ts'
import type { Check } from './checks.ts'

export interface Outcome {
  name: string
  passed: boolean
  seconds: number
  output: string
  /** Whether the output was shown as it came. */
  wasShown?: boolean
}

const running = new Set<ChildProcess>()
let interrupted = false

/** Ends the running checks as Ctrl-C would, and lets no other begin. */
export function interruptChecks() {
  interrupted = true
  for (const { pid } of running) if (pid) signalProcess(-pid, 'SIGINT')
}

export function secondsSince(start: number) {
  return Math.round((performance.now() - start) / 1000)
}

/** Only one check at a time can have the terminal. The output of each is kept for the summary. */
export async function runCheck(
  { name, commands }: Check,
  hasTerminal: boolean,
  env = {},
): Promise<Outcome> {
  const start = performance.now()
  const colour = hasTerminal && process.stdout.hasColors?.() ? { FORCE_COLOR: '1' } : {}
  let output = ''
  let passed = !interrupted

  for (const [program = '', ...args] of commands) {
    if (interrupted) break
    const child = spawn(join(projectRoot, 'node_modules/.bin', program), args, {
      cwd: projectRoot,
      env: { ...cleanEnvironment(), ASTRO_TELEMETRY_DISABLED: '1', ...colour, ...env },
      stdio: ['ignore', 'pipe', 'pipe'],
      detached: true,
    })
    running.add(child)
    for (const pipe of [child.stdout, child.stderr]) {
      pipe.setEncoding('utf8').on('data', (text) => (output += text))
      if (hasTerminal) pipe.pipe(process.stdout)
    }
    const [code] = await once(child, 'close')
    running.delete(child)
    passed &&= code === 0
  }
  passed &&= !interrupted
  return { name, passed, seconds: secondsSince(start), output, wasShown: hasTerminal }
}
