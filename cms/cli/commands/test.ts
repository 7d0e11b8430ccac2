import { fork } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { projectRoot } from '../../adapters/paths.ts'
import { stopRequested } from '../stop-requested.ts'

export async function run(args: string[]): Promise<void> {
  const checks = fork(join(projectRoot, 'tests/runner/run-checks.ts'), args)
  void stopRequested().then(() => checks.kill())
  const [code] = (await once(checks, 'exit')) as [number | null]
  process.exitCode = code ?? 1
}
