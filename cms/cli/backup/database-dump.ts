import { execFile } from 'node:child_process'
import { open, writeFile } from 'node:fs/promises'
import path from 'node:path'
import { promisify } from 'node:util'
import { readDatabaseAddress, trustedAuthorities } from '../../adapters/database-address.ts'
import { PlainError } from '../../adapters/plain-error.ts'
import { markRestore } from '../../adapters/restore-mark.ts'
import { parseServiceUrl } from '../../adapters/setting-rules.ts'
import { inScratchFolder } from '../../adapters/storage.ts'

/** The job queue's schema holds every timer and unsent mail, so it travels with the rest. */
const SCHEMAS = ['public', 'pgboss']

async function runProgram(program: string, args: string[], env = {}): Promise<void> {
  await promisify(execFile)(program, args, { env: { ...process.env, ...env } }).catch(
    (error: { code?: unknown; stderr?: string }) => {
      throw new PlainError(
        error.code === 'ENOENT'
          ? `${program} is missing: install PostgreSQL's client programs, no older than the server.`
          : `${program} failed: ${error.stderr?.trim()}`,
      )
    },
  )
}

/** The password goes by the environment, since anyone on the machine can read arguments. */
function runOnDatabase(program: string, args: string[]): Promise<void> {
  const { url: address, tlsMode, files } = readDatabaseAddress()
  const url = parseServiceUrl(address) as URL
  const password = url.password ? { PGPASSWORD: decodeURIComponent(url.password) } : {}
  url.password = ''
  return inScratchFolder(async (scratch) => {
    // These programs trust no authority unless a file names it. Where the shop checks no
    // certificate, the file is absent, which keeps them from looking for one in the home folder.
    const verifies = tlsMode?.startsWith('verify')
    const authorities = path.join(scratch, 'authorities.pem')
    if (verifies && !files.authority) await writeFile(authorities, trustedAuthorities())
    await runProgram(program, ['--no-password', `--dbname=${url.href}`, ...args], {
      ...password,
      PGSSLMODE: tlsMode,
      PGSSLROOTCERT: (verifies && files.authority) || authorities,
      PGSSLCERT: files.certificate,
      PGSSLKEY: files.key,
    })
  })
}

/** `snapshot` is one that an open transaction has exported. */
export function dumpDatabase(file: string, snapshot: string): Promise<void> {
  const schemas = SCHEMAS.map((name) => `--schema=${name}`)
  return runOnDatabase('pg_dump', [
    '--format=custom',
    `--snapshot=${snapshot}`,
    `--file=${file}`,
    ...schemas,
    '--extension=pg_trgm',
  ])
}

/** Client programs from version 17 on open with a setting that older servers refuse. */
async function suitOlderServers(script: string): Promise<void> {
  await using handle = await open(script, 'r+')
  const { buffer } = await handle.read({ position: 0 })
  const at = buffer.indexOf('SET transaction_timeout')
  if (at >= 0) await handle.write('-- ', at)
}

/**
 * One transaction: if anything fails, the database stays as it was. Schemas are dropped whole,
 * because the audit log refuses to be emptied.
 */
export async function replaceDatabase(dump: string, backedUpAt: string): Promise<void> {
  const script = `${dump}.sql`
  await runProgram('pg_restore', [
    '--no-owner',
    '--no-privileges',
    '--no-comments',
    `--file=${script}`,
    dump,
  ])
  await suitOlderServers(script)
  await runOnDatabase('psql', [
    '--no-psqlrc',
    '--quiet',
    '--single-transaction',
    '--set=ON_ERROR_STOP=1',
    `--command=set client_min_messages = error; drop schema if exists ${SCHEMAS.join(', ')} cascade`,
    `--file=${script}`,
    `--command=${markRestore(backedUpAt)}`,
  ])
}
