import pg from 'pg'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { explainConnectionFailure } from '../../cms/adapters/connection-advice.ts'
import { connectionOptions, readDatabaseAddress } from '../../cms/adapters/database-address.ts'
import { startTlsPostgres } from '../support/tls-postgres.ts'

let server: Awaited<ReturnType<typeof startTlsPostgres>>
beforeAll(async () => void (server = await startTlsPostgres()), 120_000)
afterAll(() => server.stop(), 60_000)

async function connect(query: string, change = (url: string) => url, env = {}) {
  const options = query
    .replace('OWN', encodeURIComponent(server.authority))
    .replace('OTHER', encodeURIComponent(server.otherAuthority))
  const address = readDatabaseAddress(`${change(server.url)}?${options}`, env)
  const client = new pg.Client(connectionOptions(address))
  return client
    .connect()
    .then(() => 'connected', explainConnectionFailure)
    .finally(() => client.end())
}

const byOtherName = (url: string) => url.replace('127.0.0.1', 'localhost')

test.each([
  'sslmode=require',
  'sslmode=prefer',
  'sslmode=no-verify',
  'uselibpqcompat=true&sslmode=require',
  'sslmode=require&sslrootcert=OWN',
  'sslmode=verify-ca&sslrootcert=OWN',
  'sslmode=verify-full&sslrootcert=OWN',
  'sslrootcert=OWN',
])('%s connects to a host with its own authority', async (query) => {
  expect(await connect(query)).toBe('connected')
})

test.each([
  'sslmode=verify-full',
  'sslmode=verify-ca',
  'ssl=true',
  'sslrootcert=system',
  'sslmode=require&sslrootcert=system',
  'sslmode=require&sslrootcert=OTHER',
  'sslmode=verify-full&sslrootcert=OTHER',
])('%s refuses it, and says how to trust it', async (query) => {
  expect(await connect(query)).toContain('name that file with sslrootcert')
})

test('only verify-full minds the name in the certificate', async () => {
  expect(await connect('sslmode=verify-ca&sslrootcert=OWN', byOtherName)).toBe('connected')
  expect(await connect('sslmode=verify-full&sslrootcert=OWN', byOtherName)).toContain(
    'another name',
  )
})

test("PostgreSQL's own variables count, unless the address says otherwise", async () => {
  const env = { PGSSLMODE: 'verify-full', PGSSLROOTCERT: server.authority }
  expect(await connect('', undefined, env)).toBe('connected')
  expect(await connect('sslrootcert=OTHER', undefined, env)).toContain('does not trust')
})

test('each other failure names its own cause', async () => {
  const withChange = (from: RegExp, to: string) =>
    connect('sslmode=require', (url) => url.replace(from, to))
  expect(await connect('')).toContain('add sslmode=require')
  expect(await withChange(/hunter2/, 'wrong')).toContain('Check the user and password')
  expect(await withChange(/postgres$/, 'nothing')).toContain('Create that database')
  await expect(connect('sslmode=requier')).rejects.toThrow('sslmode=requier, which must be')
  await expect(connect('sslrootcert=/no/such.pem')).rejects.toThrow('/no/such.pem, which cannot be')
})

test('a time limit in the address wins, and other options pass unchanged', () => {
  const address = 'postgres://shop@/shop?host=/run/pg&statement_timeout=5000&options=-c%20a%3Db'
  expect(readDatabaseAddress(address, {})).toMatchObject({
    url: 'postgres://shop@/shop?host=/run/pg&options=-c%20a%3Db',
    timeLimits: { statement_timeout: '5000', lock_timeout: '10000' },
  })
})
