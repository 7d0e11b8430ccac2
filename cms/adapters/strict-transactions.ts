import type { PostgresAdapter } from '@payloadcms/db-postgres'
import { drizzle, type NodePgDatabase } from '@payloadcms/db-postgres/drizzle/node-postgres'
import { randomUUID } from 'node:crypto'
import type { PoolClient, QueryConfig } from 'pg'
import { withName } from './named-statements.ts'

export type Database = NodePgDatabase<Record<string, unknown>>

export const ROLLED_BACK = 'The transaction was rolled back by an earlier error'

/**
 * Payload runs the hooks of a document's fields side by side, and so their queries, but a
 * connection takes one at a time. This gives the same connection with a queue in front.
 */
function serialised(client: PoolClient): PoolClient {
  let last: Promise<unknown> = Promise.resolve()
  const query = (text: string | QueryConfig, values?: unknown[]): Promise<unknown> => {
    const result = last.then(() => client.query(withName(text, values), values))
    last = result.catch(() => undefined)
    return result
  }
  const release = (destroy?: boolean): void => client.release(destroy)
  return { query, release } as PoolClient
}

/**
 * Replaces Payload's transactions, which swallow a failed COMMIT and report success for a
 * transaction that a caught error has already rolled back. Here both are errors, for every write.
 */
export function makeTransactionsStrict(adapter: PostgresAdapter): PostgresAdapter {
  const clients = new Map<string, PoolClient>()
  // Drizzle analyses the whole schema when it is made, so each connection keeps its own.
  const connections = new WeakMap<PoolClient, { client: PoolClient; db: Database }>()

  async function connect(): Promise<{ client: PoolClient; db: Database }> {
    const pooled = await adapter.pool.connect()
    const known = connections.get(pooled)
    if (known) return known
    const client = serialised(pooled)
    const connection = { client, db: drizzle({ client, schema: adapter.schema }) }
    connections.set(pooled, connection)
    return connection
  }

  async function send(client: PoolClient, statement: string): Promise<string> {
    try {
      return (await client.query(statement)).command
    } catch (error) {
      client.release(true)
      throw error
    }
  }

  /** Gives the way it really ended: PostgreSQL answers COMMIT with ROLLBACK after an error. */
  async function end(id: string, statement: 'COMMIT' | 'ROLLBACK'): Promise<string> {
    const client = clients.get(id)
    if (!client) return 'ROLLBACK'
    clients.delete(id)
    Reflect.deleteProperty(adapter.sessions, id)
    const outcome = await send(client, statement)
    client.release()
    return outcome
  }

  async function commit(id: string): Promise<void> {
    if ((await end(id, 'COMMIT')) !== 'COMMIT') throw new Error(ROLLED_BACK)
  }

  async function rollBack(id: string): Promise<void> {
    // If this fails the connection is closed, which rolls back as well.
    await end(id, 'ROLLBACK').catch(() => undefined)
  }

  adapter.sessions = Object.create({}) as PostgresAdapter['sessions']
  adapter.beginTransaction = async () => {
    await adapter.initializing
    const { client, db } = await connect()
    await send(client, 'BEGIN')
    const id = randomUUID()
    clients.set(id, client)
    adapter.sessions[id] = {
      db: db as PostgresAdapter['sessions'][string]['db'],
      resolve: () => commit(id),
      reject: () => rollBack(id),
    }
    return id
  }
  adapter.commitTransaction = async (id) => commit(String(await id))
  adapter.rollbackTransaction = async (id) => rollBack(String(await id))
  return adapter
}

/** Payload runs a query outside any transaction if its own has ended. This makes that an error. */
export function guardEndedTransaction({ sessions }: { sessions?: object }, id: string): () => void {
  // The live entry hides this inherited one until it is deleted.
  const fallbacks = Object.getPrototypeOf(sessions) as object
  Object.defineProperty(fallbacks, id, {
    configurable: true,
    get() {
      throw new Error(ROLLED_BACK)
    },
  })
  return () => void Reflect.deleteProperty(fallbacks, id)
}
