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
  /** Empty when it was shown as it came. */
  output: string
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

/** Only one check at a time can have the terminal; the output of the others is kept. */
export async function runCheck(
  { name, commands }: Check,
  hasTerminal: boolean,
  env = {},
): Promise<Outcome> {
  const start = performance.now()
  const stream = hasTerminal ? 'inherit' : 'pipe'
  let output = ''
  let passed = !interrupted

  for (const [program = '', ...args] of commands) {
    if (interrupted) break
    const child = spawn(join(projectRoot, 'node_modules/.bin', program), args, {
      cwd: projectRoot,
      env: { ...cleanEnvironment(), ASTRO_TELEMETRY_DISABLED: '1', ...env },
      stdio: ['ignore', stream, stream],
      detached: true,
    })
    running.add(child)
    for (const pipe of [child.stdout, child.stderr]) pipe?.on('data', (text) => (output += text))
    const [code] = await once(child, 'close')
    running.delete(child)
    passed &&= code === 0
  }
  return { name, passed: passed && !interrupted, seconds: secondsSince(start), output }
}
