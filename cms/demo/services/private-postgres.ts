import { type ChildProcess, spawn } from 'node:child_process'
import {
  closeSync,
  existsSync,
  mkdirSync,
  openSync,
  readFileSync,
  realpathSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { PlainError } from '../../adapters/plain-error.ts'
import { findFreePort, LOOPBACK } from '../../adapters/ports.ts'
import { endChild, hasEnded } from '../../adapters/processes.ts'
import type { LocalService } from './local-service.ts'
import {
  createCluster,
  DATABASE_USER,
  endOrphanedServer,
  readLockFile,
} from './postgres-cluster.ts'
import { findPostgresPrograms, madeByFile } from './postgres-programs.ts'
import { asPostgresUser } from './postgres-user.ts'

const PORT_ATTEMPTS = 5

/** PostgreSQL cannot notice that its parent was killed, so a shell on a pipe does it instead. */
function endWithThisProcess(server: ChildProcess): void {
  const watcher = spawn('sh', ['-c', 'read _; kill -INT "$0"', `${server.pid}`], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  })
  server.once('exit', () => watcher.kill())
}

/** A PostgreSQL server of the shop's own, in `DATA_DIR/postgres`, on loopback, with a password. */
export async function privatePostgres(
  dataDir: string,
  password: string,
  choosePort = findFreePort,
): Promise<LocalService & { url: string }> {
  const home = join(realpathSync(dataDir), 'postgres')
  const cluster = join(home, 'cluster')
  const logFile = join(dataDir, 'postgres.log')
  mkdirSync(home, { recursive: true, mode: 0o700 })
  const programs = findPostgresPrograms(home)
  const postgres = join(programs, 'postgres')
  const invoke = asPostgresUser(postgres, home)
  let port: number | undefined
  let server: ChildProcess | undefined

  /** False if the port was taken. */
  async function listenOn(port: number): Promise<boolean> {
    const flags = ['-D', cluster, '-h', LOOPBACK, '-p', `${port}`, '-k', '']
    const [program, args, options] = invoke([postgres, ...flags])
    const log = openSync(logFile, 'w', 0o600)
    // Detached, so that Ctrl-C reaches it only after the web process has finished its work.
    server = spawn(program, args, { ...options, detached: true, stdio: ['ignore', log, log] })
    closeSync(log)
    endWithThisProcess(server)

    while (!readLockFile(cluster)?.ready) {
      if (hasEnded(server)) {
        if (readFileSync(logFile, 'utf8').includes('could not bind')) return false
        throw new PlainError(`PostgreSQL did not start: ${logFile} says why.`)
      }
      await sleep(50)
    }
    return true
  }

  async function start(): Promise<void> {
    if (server && !hasEnded(server)) return
    if (!existsSync(cluster)) {
      await createCluster(cluster, password, (args) => invoke([join(programs, 'initdb'), ...args]))
      writeFileSync(madeByFile(home), programs)
    }
    await endOrphanedServer(cluster)

    // PostgreSQL cannot pick a port itself, and another program may be quicker to take the chosen one.
    for (let attempt = 1; ; attempt++) {
      const chosen = port ?? (await choosePort())
      if (await listenOn(chosen)) return void (port = chosen)
      if (port || attempt === PORT_ATTEMPTS)
        throw new PlainError(`PostgreSQL did not start: its port, ${chosen}, is in use.`)
    }
  }

  return {
    get url() {
      return `postgres://${DATABASE_USER}:${password}@${LOOPBACK}:${port}/postgres`
    },
    start,
    stop: async () => server && endChild(server, 'SIGINT'),
  }
}
