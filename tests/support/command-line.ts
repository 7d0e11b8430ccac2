import { execFile } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { projectRoot } from '../../cms/adapters/paths.ts'
import { cleanEnvironment } from './start-shop.ts'

/** Runs `serenade <args>` to its end, in an empty home folder, with only these settings. */
export function runCommand(args: string[], settings: Record<string, string> = {}, input = '') {
  const home = mkdtempSync(join(tmpdir(), 'serenade-home-'))
  const env = { ...cleanEnvironment(), SERENADE_HOME: home, ...settings }
  const words = [join(projectRoot, 'cms/cli/main.ts'), ...args]
  return new Promise<{ code: number | null; stdout: string; stderr: string }>((resolve) => {
    const child = execFile(process.execPath, words, { env }, (_error, stdout, stderr) => {
      rmSync(home, { recursive: true, force: true })
      resolve({ code: child.exitCode, stdout, stderr })
    })
    child.stdin?.end(input)
  })
}
