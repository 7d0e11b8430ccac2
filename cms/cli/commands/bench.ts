import { runScript } from '../run-script.ts'

export function run(args: string[]): Promise<void> {
  return runScript('tests/bench/run-bench.ts', args)
}
