import { fork } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { projectRoot } from '../adapters/paths.ts'
import { stopRequested } from './stop-requested.ts'

/** Runs a script of the checkout, passes a stop on to it, and takes its exit code. */
export async function runScript(file: string, args: string[]): Promise<void> {
  const script = fork(join(projectRoot, file), args)
  void stopRequested().then(() => script.kill())
  const [code] = (await once(script, 'exit')) as [number | null]
  process.exitCode = code ?? 1
}
