import { execFileSync } from 'node:child_process'
import {
  appendFileSync,
  chmodSync,
  chownSync,
  mkdtempSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { privatePostgres } from '../../cms/demo/services/private-postgres.ts'

function certify(folder: string, name: string, ...more: string[]) {
  const key = '-newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2'.split(' ')
  const files = ['-keyout', `${name}.key`, '-out', `${name}.crt`, '-subj', `/CN=${name}`]
  execFileSync('openssl', ['req', '-x509', ...key, ...files, ...more], {
    cwd: folder,
    stdio: 'pipe',
  })
  return join(folder, `${name}.crt`)
}

/**
 * A PostgreSQL as hosts run it: only over TLS, with a certificate from an authority of its own. That
 * names 127.0.0.1, and so not localhost.
 */
export async function startTlsPostgres() {
  const folder = mkdtempSync(join(tmpdir(), 'serenade tls '))
  const server = await privatePostgres(folder, 'hunter2')
  await server.start()
  await server.stop()

  const cluster = join(folder, 'postgres/cluster')
  const authority = certify(folder, 'authority')
  const signed = ['-CA', authority, '-CAkey', join(folder, 'authority.key')]
  const certificate = certify(
    cluster,
    'server',
    ...signed,
    '-addext',
    'subjectAltName=IP:127.0.0.1',
  )
  const key = join(cluster, 'server.key')
  const { uid, gid } = statSync(cluster)
  chownSync(key, uid, gid)
  chmodSync(key, 0o600)
  appendFileSync(join(cluster, 'postgresql.conf'), 'ssl = on\n')
  writeFileSync(join(cluster, 'pg_hba.conf'), 'hostssl all all 127.0.0.1/32 scram-sha-256\n')
  await server.start()

  return {
    url: server.url,
    authority,
    otherAuthority: certify(folder, 'stranger'),
    certificate,
    key,
    async stop() {
      await server.stop()
      rmSync(folder, { recursive: true })
    },
  }
}
