import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { projectRoot } from '../../adapters/paths.ts'
import { stopRequested } from '../stop-requested.ts'

export async function run(names: string[]): Promise<void> {
  const vitest = join(projectRoot, 'node_modules/vitest/vitest.mjs')
  const args = [vitest, 'run', '--project', 'drills', '--reporter', 'verbose', ...names]
  const drills = spawn(process.execPath, args, { cwd: projectRoot, stdio: 'inherit' })
  void stopRequested().then(() => drills.kill('SIGINT'))
  const [code] = (await once(drills, 'exit')) as [number | null]
  process.exitCode = code ?? 1
}
