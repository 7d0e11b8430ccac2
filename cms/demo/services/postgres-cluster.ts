import { execFile } from 'node:child_process'
import { readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { promisify } from 'node:util'
import { PlainError } from '../../adapters/plain-error.ts'
import { commandLineOf, signalProcess } from '../../adapters/processes.ts'
import type { Invocation } from './postgres-user.ts'

export const DATABASE_USER = 'serenade'

/** Builds the cluster under another name first, so an interrupted start leaves no half of one. */
export async function createCluster(
  cluster: string,
  password: string,
  initdb: (args: string[]) => Invocation,
): Promise<void> {
  const draft = `${cluster}.new`
  const passwordFile = `${cluster}.password`
  rmSync(draft, { recursive: true, force: true })
  // Its folder admits only PostgreSQL's user, who may not be the one that writes this.
  writeFileSync(passwordFile, password, { mode: 0o644 })
  try {
    await promisify(execFile)(
      ...initdb([
        `--pgdata=${draft}`,
        `--username=${DATABASE_USER}`,
        `--pwfile=${passwordFile}`,
        '--auth=scram-sha-256',
        '--encoding=UTF8',
        // Present on every system, and unlike plain C it knows the letter case of every script.
        `--locale=${process.platform === 'darwin' ? 'en_US.UTF-8' : 'C.UTF-8'}`,
      ]),
    )
  } catch (error) {
    const { stderr, message } = error as Error & { stderr?: string }
    throw new PlainError(`PostgreSQL could not create its files: ${(stderr || message).trim()}`)
  } finally {
    rmSync(passwordFile)
  }
  renameSync(draft, cluster)
}

/** What a server says of itself in the cluster's lock file. */
export function readLockFile(cluster: string): { pid: number; ready: boolean } | undefined {
  try {
    const lines = readFileSync(join(cluster, 'postmaster.pid'), 'utf8').split('\n')
    return { pid: Number(lines[0]), ready: lines[7]?.trim() === 'ready' }
  } catch {
    return undefined
  }
}

/** Ends a server that outlived its shop, and clears the lock of one that was killed. */
export async function endOrphanedServer(cluster: string): Promise<void> {
  const pid = readLockFile(cluster)?.pid
  if (pid === undefined) return
  const isRunning = (): boolean => commandLineOf(pid).includes(`postgres -D ${cluster} `)

  if (isRunning()) signalProcess(pid, 'SIGINT')
  for (let waited = 0; isRunning(); waited += 100) {
    if (waited > 60_000) {
      throw new PlainError(`An earlier PostgreSQL (process ${pid}) will not stop: end it first.`)
    }
    await sleep(100)
  }
  // PostgreSQL would take any process that has since been given the same id for itself.
  rmSync(join(cluster, 'postmaster.pid'), { force: true })
}
