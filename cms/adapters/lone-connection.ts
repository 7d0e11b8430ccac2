import pg from 'pg'
import { explainConnectionFailure } from './connection-advice.ts'
import { connectionOptions } from './database-address.ts'
import { PlainError } from './plain-error.ts'

/** A connection outside the pool and its time limits, which needs no Payload. End it yourself. */
export async function connectAlone(): Promise<pg.Client> {
  const client = new pg.Client({ ...connectionOptions(), connectionTimeoutMillis: 10_000 })
  client.on('error', () => undefined)
  await client.connect().catch((error: NodeJS.ErrnoException) => {
    throw new PlainError(explainConnectionFailure(error))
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
