import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { PlainError } from '../../adapters/plain-error.ts'
import { readPrivateJson, writePrivateJson } from '../../adapters/private-file.ts'
import { commandLineOf } from '../../adapters/processes.ts'

interface Holder {
  pid: number
  commandLine: string
  /** The settings that reach its services, once they are up. */
  environment?: Record<string, string>
}

function lockFile(dataDir: string): string {
  return join(dataDir, 'running.json')
}

/** The process that runs the services of this data folder, if one does. */
export function findHolder(dataDir: string): Holder | undefined {
  const holder = readPrivateJson<Holder>(lockFile(dataDir))
  if (!holder || holder.pid === process.pid) return undefined
  return commandLineOf(holder.pid) === holder.commandLine ? holder : undefined
}

/** Keeps a second demo shop out of a data folder. The claim of a killed one counts for nothing. */
export function claimDataDir(dataDir: string): {
  share(environment: Record<string, string>): void
  release(): void
} {
  const file = lockFile(dataDir)
  const holder = findHolder(dataDir)
  if (holder) {
    throw new PlainError(
      `A shop is already using ${dataDir} (process ${holder.pid}): stop it, or set another DATA_DIR and PORT.`,
    )
  }
  const self: Holder = { pid: process.pid, commandLine: commandLineOf(process.pid) }
  try {
    mkdirSync(dataDir, { recursive: true })
    rmSync(file, { force: true })
    writeFileSync(file, JSON.stringify(self), { flag: 'wx', mode: 0o600, flush: true })
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException
    throw new PlainError(`DATA_DIR is ${dataDir}, where the shop cannot write (${code}).`)
  }
  return {
    share: (environment) => writePrivateJson(file, { ...self, environment }),
    release: () => rmSync(file, { force: true }),
  }
}
