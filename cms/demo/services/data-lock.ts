import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { PlainError } from '../../adapters/plain-error.ts'
import { readPrivateJson, writePrivateJson } from '../../adapters/private-file.ts'
import { commandLineOf } from '../../adapters/processes.ts'

interface Holder {
  pid: number
  commandLine: string
  /** The settings that reach its services, once they are up. */
  environment?: Record<string, string>
  stopping?: true
}

interface Claim {
  share(environment: Record<string, string>): void
  /** Tells a shop that starts meanwhile to wait its turn rather than give up. */
  announceStop(): void
  release(): void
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
export async function claimDataDir(dataDir: string): Promise<Claim> {
  const file = lockFile(dataDir)
  while (findHolder(dataDir)?.stopping) await sleep(100)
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
    announceStop: () => writePrivateJson(file, { ...self, stopping: true }),
    release: () => rmSync(file, { force: true }),
  }
}
