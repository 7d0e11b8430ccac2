import pg from 'pg'
import { settings, SettingsError } from './settings.ts'

/** A connection outside the pool and its time limits, which needs no Payload. End it yourself. */
export async function connectAlone(): Promise<pg.Client> {
  const client = new pg.Client({
    connectionString: settings().databaseUrl,
    connectionTimeoutMillis: 10_000,
  })
  client.on('error', () => undefined)
  await client.connect().catch((error: NodeJS.ErrnoException) => {
    const reason = error.message || error.code
    throw new SettingsError(`The database at DATABASE_URL cannot be reached: ${reason}.`)
  })
  return client
}

export async function withConnection<Result>(
  work: (client: pg.Client) => Promise<Result>,
): Promise<Result> {
  const client = await connectAlone()
  try {
    return await work(client)
  } finally {
    await client.end()
  }
}
