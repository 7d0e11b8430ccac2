import { join } from 'node:path'
import pg from 'pg'
import { afterAll, afterEach, beforeAll, expect, onTestFinished, test, vi } from 'vitest'
import { checksum } from '../support/audio-files.ts'
import { must } from '../support/client.ts'
import { runCommand } from '../support/command-line.ts'
import { aDeliveredOrder } from '../support/order-states.ts'
import { admin } from '../support/people.ts'
import { scratchFolder } from '../support/scratch.ts'
import { waitForMail } from '../support/inbox.ts'
import { startShop } from '../support/start-shop.ts'
import { startTlsPostgres } from '../support/tls-postgres.ts'
import { startPgBouncer } from './pgbouncer.ts'

let server: Awaited<ReturnType<typeof startTlsPostgres>>
beforeAll(async () => void (server = await startTlsPostgres()))
afterAll(() => server.stop())
afterEach(() => void vi.unstubAllEnvs())

const verified = (url: string) =>
  `${url}?sslmode=verify-full&sslrootcert=${encodeURIComponent(server.authority)}`

async function connectDirectly() {
  const client = new pg.Client({ connectionString: server.url, ssl: { rejectUnauthorized: false } })
  await client.connect()
  onTestFinished(() => client.end())
  return client
}

const doctorOn = async (DATABASE_URL: string) =>
  (await runCommand(['doctor'], { DATABASE_URL })).stdout

test('a shop works through PgBouncer and verified TLS, and its backups by every way in', async () => {
  const pooled = verified(await startPgBouncer(server, 'session'))
  const DATA_DIR = scratchFolder()
  const running = await startShop({ DATABASE_URL: pooled, DATA_DIR })
  onTestFinished(running.stop)
  vi.stubEnv('TEST_SHOP_DIR', DATA_DIR)
  const order = await aDeliveredOrder()
  await waitForMail(order.customer.email, /ready/i)

  // The trigger reports the limits of the very connection on which the shop writes.
  const direct = await connectDirectly()
  await direct.query(`
    create table limits_seen (limits text);
    create function note_limits() returns trigger language plpgsql as $$ begin
      insert into limits_seen values (concat_ws(' ', current_setting('lock_timeout'),
        current_setting('statement_timeout'), current_setting('idle_in_transaction_session_timeout')));
      return new;
    end $$;
    create trigger note_limits before update on songs for each row execute function note_limits()`)
  const staff = await admin()
  const rename = () => staff.patch(`/api/songs/${order.songId}`, { title: 'Pooled' })
  await must(rename())
  expect((await direct.query('select distinct limits from limits_seen')).rows).toEqual([
    { limits: '10s 30s 2min' },
  ])
  await direct.query('begin')
  await direct.query('select from songs where id = $1 for update', [order.songId])
  expect((await rename()).status).toBe(503)
  await direct.query('rollback')

  const place = { DATA_DIR, DATABASE_URL: pooled }
  const archive = join(scratchFolder(), 'shop.tar')
  expect((await runCommand(['doctor'], place)).stdout).toMatch(/^ok +Database/m)
  expect(await runCommand(['backup', archive], place)).toMatchObject({ code: 0, stderr: '' })
  const restore = ['restore', archive, '--overwrite']
  expect((await runCommand(restore, place)).stderr).toContain('stop it first')
  await running.stop()

  // The extra certificate stands for a public authority, which needs no sslrootcert.
  const trusting = {
    DATABASE_URL: `${server.url}?sslmode=verify-full`,
    NODE_EXTRA_CA_CERTS: server.authority,
  }
  for (const way of [place, { DATABASE_URL: `${server.url}?sslmode=require` }, trusting]) {
    for (const command of [restore, ['backup', scratchFolder()]]) {
      expect(await runCommand(command, { DATA_DIR, ...way })).toMatchObject({ code: 0, stderr: '' })
    }
  }

  onTestFinished((await startShop({ DATA_DIR, ...trusting })).stop)
  const download = await order.customer.get(`/api/orders/${order.id}/download?format=original`)
  expect(checksum(download.bytes)).toBe(checksum(order.file.buffer))
})

test('the doctor names an untrusted certificate, and a pooler in transaction mode', async () => {
  const untrusted = await doctorOn(`${server.url}?sslmode=verify-full`)
  expect(untrusted).toMatch(/^FAIL +Database .*name that file with sslrootcert/m)
  expect(untrusted).not.toContain('password')
  expect(await doctorOn(verified(await startPgBouncer(server, 'transaction')))).toMatch(
    /^FAIL +Database .*pooler in transaction mode/m,
  )
})
