import pg from 'pg'
import { PgBoss } from 'pg-boss'
import { connectionOptions, readDatabaseAddress } from '../../cms/adapters/database-address.ts'
import { shop } from './shop.ts'
import { waitFor } from './wait-for.ts'

const pools = new Map<string, pg.Pool>()

/** Runs SQL on the shop's database and returns the rows. */
export async function sql(
  text: string,
  values: unknown[] = [],
  connectionString = shop().databaseUrl,
): Promise<any[]> {
  const pool =
    pools.get(connectionString) ??
    // Some tests stop the database, which ends the idle connections with an error.
    new pg.Pool({
      ...connectionOptions(readDatabaseAddress(connectionString)),
      allowExitOnIdle: true,
    }).on('error', () => {})
  pools.set(connectionString, pool)
  return (await pool.query(text, values)).rows
}

/** Has the shop run a job now, such as a scheduled one, and waits until it has. */
export async function runJob(name: string, data: object = {}) {
  const connectionString = shop().databaseUrl
  const boss = new PgBoss({ connectionString, migrate: false, supervise: false, schedule: false })
  await boss.start()
  try {
    const id = await boss.send(name, data, { retryLimit: 0 })
    const job = await waitFor(`the job ${name}`, async () => {
      const [found] = await boss.findJobs(name, { id: id as string })
      return (found?.state === 'completed' || found?.state === 'failed') && found
    })
    if (job.state === 'failed') throw new Error(`${name} failed: ${JSON.stringify(job.output)}`)
  } finally {
    await boss.stop()
  }
}

/** Searches every table, so that a new one which keeps personal data fails here. */
export async function tablesHolding(texts: string[]) {
  const tables = await sql(`select tablename from pg_tables where schemaname = 'public'`)
  const searches = tables.map(
    ({ tablename }) =>
      `select '${tablename}' as name from "${tablename}" entry where entry::text like any($1)`,
  )
  const rows = await sql(`${searches.join(' union ')} order by 1`, [
    texts.map((text) => `%${text}%`),
  ])
  return rows.map(({ name }) => name)
}
