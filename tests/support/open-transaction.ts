import pg from 'pg'
import { onTestFinished } from 'vitest'
import { sql } from './database.ts'
import { shop } from './shop.ts'
import { waitFor } from './wait-for.ts'

/** Another writer, in the middle of a transaction. `waiter` settles once the shop waits for it. */
export async function openTransaction() {
  const client = new pg.Client(shop().databaseUrl)
  await client.connect()
  onTestFinished(() => client.end())
  await client.query('begin')
  const blocked = `select pid from pg_stat_activity where ${client.processID} = any(pg_blocking_pids(pid))`
  return {
    client,
    waiter: () => waitFor('a request to wait for the lock', async () => (await sql(blocked))[0]),
  }
}
