import { spawn } from 'node:child_process'
import { copyFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import { findPrograms } from '../../bin/find-program.js'
import { findFreePort, LOOPBACK } from '../../cms/adapters/ports.ts'
import { endChild } from '../../cms/adapters/processes.ts'
import { asPostgresUser } from '../../cms/demo/services/postgres-user.ts'
import { scratchFolder } from '../support/scratch.ts'
import { waitFor } from '../support/wait-for.ts'

/** PgBouncer with its usual settings and TLS on both sides, for as long as the test lasts. */
export async function startPgBouncer(
  server: { url: string; certificate: string; key: string },
  mode: 'session' | 'transaction',
) {
  const [program] = findPrograms('pgbouncer')
  if (!program) throw new Error('PgBouncer is not on the PATH. `npm run drills` installs it.')
  const folder = scratchFolder()
  const url = new URL(server.url)
  const port = await findFreePort()
  copyFileSync(server.certificate, join(folder, 'server.crt'))
  copyFileSync(server.key, join(folder, 'server.key'))
  writeFileSync(join(folder, 'users.txt'), `"${url.username}" "${url.password}"\n`)
  const settings = [
    '[databases]',
    `* = host=${LOOPBACK} port=${url.port}`,
    '[pgbouncer]',
    `listen_addr = ${LOOPBACK}`,
    `listen_port = ${port}`,
    'unix_socket_dir =',
    'auth_type = scram-sha-256',
    'auth_file = users.txt',
    `pool_mode = ${mode}`,
    'default_pool_size = 30',
    'server_tls_sslmode = require',
    'client_tls_sslmode = require',
    'client_tls_cert_file = server.crt',
    'client_tls_key_file = server.key',
  ]
  writeFileSync(join(folder, 'pgbouncer.ini'), `${settings.join('\n')}\n`)

  // Like PostgreSQL, it refuses to run as root.
  const [command, args, options] = asPostgresUser(program, folder)([program, 'pgbouncer.ini'])
  const pooler = spawn(command, args, { ...options, cwd: folder })
  onTestFinished(() => endChild(pooler, 'SIGKILL'))
  let log = ''
  pooler.stderr.on('data', (text) => (log += text))
  await waitFor('PgBouncer', () => {
    if (pooler.exitCode !== null) throw new Error(`PgBouncer did not start:\n${log}`)
    return log.includes('process up')
  })
  url.port = `${port}`
  return url.href
}
