import { postgresAdapter, type PostgresAdapter } from '@payloadcms/db-postgres'
import { type PgTable, QueryBuilder } from '@payloadcms/db-postgres/drizzle/pg-core'
import path from 'node:path'
import type { DatabaseAdapterObj, Payload, PayloadRequest } from 'payload'
import pg from 'pg'
import { connectionOptions, readDatabaseAddress } from './database-address.ts'
import { foldSearches } from './folded-search.ts'
import { logger } from './logger.ts'
import { projectRoot } from './paths.ts'
import { type Database, makeTransactionsStrict, ROLLED_BACK } from './strict-transactions.ts'

/** Without these listeners, a dropped connection is an uncaught exception. */
class SurvivingPool extends pg.Pool {
  constructor(options: pg.PoolConfig) {
    super(options)
    this.on('error', () => undefined)
    this.on('connect', (client) => {
      client.on('error', (err) => logger().warn({ err }, 'A database connection was lost'))
    })
  }
}

/** By a statement, because PgBouncer refuses these as options of the connection. */
async function setTimeLimits(client: pg.ClientBase): Promise<void> {
  await client.query('select set_config(key, value, false) from json_each_text($1)', [
    readDatabaseAddress().timeLimits,
  ])
}

/** Payload's PostgreSQL adapter, plus the tables that are not collections. */
export function shopDatabase(tables: Record<string, PgTable>): DatabaseAdapterObj {
  const base = postgresAdapter({
    idType: 'uuid',
    push: false,
    // Otherwise each kind of block would be a table, for each kind of page and again for its versions.
    blocksAsJSON: true,
    disableCreateDatabase: true,
    migrationDir: path.join(projectRoot, 'cms/migrations'),
    pg: { ...pg, Pool: SurvivingPool } as PostgresAdapter['pg'],
    pool: {
      ...connectionOptions(),
      max: 20,
      idleTimeoutMillis: 300_000,
      connectionTimeoutMillis: 10_000,
      onConnect: setTimeLimits,
    },
    afterSchemaInit: [
      ({ schema }) => ({
        ...schema,
        tables: { ...schema.tables, ...(tables as typeof schema.tables) },
      }),
    ],
  })
  return { ...base, init: (args) => makeTransactionsStrict(foldSearches(base.init(args))) }
}

export type Caller = Pick<PayloadRequest, 'payload' | 'transactionID'>

/** For typed queries over `db-schema.ts` and our own tables. Runs inside the request's transaction, if it has one. */
export function database(req: Caller): Database {
  if (!req.transactionID) return req.payload.db.drizzle as Database
  const session = req.payload.db.sessions?.[String(req.transactionID)]
  if (!session) throw new Error(ROLLED_BACK)
  return session.db as Database
}

interface Statement<Rows> {
  execute(placeholders?: Record<string, unknown>): Promise<Rows>
}

/**
 * For a read that every sale makes several times. Drizzle takes longer to write out a wide
 * `select` than PostgreSQL takes to run it, so this has it written once for each connection.
 */
export function prepared<Rows>(
  build: (db: Database) => { prepare(name: string): Statement<Rows> },
): (req: Caller, placeholders?: Record<string, unknown>) => Promise<Rows> {
  const statements = new WeakMap<Database, Statement<Rows>>()
  return (req, placeholders) => {
    const db = database(req)
    // Inside a transaction, `withName` gives it its name.
    const statement = statements.get(db) ?? build(db).prepare('')
    statements.set(db, statement)
    return statement.execute(placeholders)
  }
}

/** Builds a `select` that is part of another statement. */
export const subquery = new QueryBuilder()

/** The row of a statement that always gives one, such as an insert or a count. */
export async function onlyRow<Row>(statement: PromiseLike<Row[]>): Promise<Row> {
  const [row] = await statement
  if (!row) throw new Error('A statement gave no row')
  return row
}

/** For a library that brings its own SQL, and runs it outside any transaction. */
export function connectionPool(payload: Payload): pg.Pool {
  return payload.db.pool
}

/** For a library that brings its own SQL, and must run it in the request's transaction. */
export function connectionOf(req: Caller): Pick<pg.Pool, 'query'> {
  return (database(req) as Database & { $client: pg.Pool }).$client
}
