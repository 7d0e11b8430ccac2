import { postgresAdapter, type PostgresAdapter } from '@payloadcms/db-postgres'
import type { SQL } from '@payloadcms/db-postgres/drizzle'
import { PgDialect, type PgTable } from '@payloadcms/db-postgres/drizzle/pg-core'
import path from 'node:path'
import type {
  CollectionSlug,
  DatabaseAdapterObj,
  DataFromCollectionSlug,
  PayloadRequest,
  Where,
} from 'payload'
import pg from 'pg'
import { logger } from './logger.ts'
import { projectRoot } from './paths.ts'
import { settings } from './settings.ts'
import { ROLLED_BACK, makeTransactionsStrict, type Database } from './strict-transactions.ts'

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

/** Payload's PostgreSQL adapter, plus the tables that are not collections. */
export function shopDatabase(tables: Record<string, PgTable>): DatabaseAdapterObj {
  const base = postgresAdapter({
    idType: 'uuid',
    push: false,
    disableCreateDatabase: true,
    migrationDir: path.join(projectRoot, 'cms/migrations'),
    pg: { ...pg, Pool: SurvivingPool } as PostgresAdapter['pg'],
    pool: {
      connectionString: settings().databaseUrl,
      max: 20,
      idleTimeoutMillis: 300_000,
      connectionTimeoutMillis: 10_000,
      lock_timeout: 10_000,
      statement_timeout: 30_000,
      idle_in_transaction_session_timeout: 120_000,
    },
    afterSchemaInit: [
      ({ schema }) => ({
        ...schema,
        tables: { ...schema.tables, ...(tables as typeof schema.tables) },
      }),
    ],
  })
  return { ...base, init: (args) => makeTransactionsStrict(base.init(args)) }
}

export type Caller = Pick<PayloadRequest, 'payload' | 'transactionID'>

/** For SQL of our own: runs inside the request's transaction, if it has one. */
export function database(req: Caller): Database {
  if (!req.transactionID) return req.payload.db.drizzle as Database
  const session = req.payload.db.sessions?.[String(req.transactionID)]
  if (!session) throw new Error(ROLLED_BACK)
  return session.db as Database
}

/** The rows of a statement. */
export async function query<Row = object>(req: Caller, statement: SQL): Promise<Row[]> {
  return (await database(req).execute(statement)).rows as Row[]
}

const statementNames = new Map<string, string>()

/**
 * For what every sale runs many times: Drizzle is passed by, and each connection plans the statement
 * once and keeps it. So `text` must be one of few, and a look-up or a write by key.
 */
export function runPrepared(
  req: Caller,
  text: string,
  values: unknown[] = [],
): Promise<pg.QueryResult<Record<string, unknown>>> {
  const { $client } = database(req) as Database & { $client: pg.Pool }
  const name = statementNames.get(text) ?? `s${statementNames.size}`
  statementNames.set(text, name)
  return $client.query({ name, text }, values)
}

const dialect = new PgDialect()

/** As `query`, on the terms of `runPrepared`. Times come as dates. */
export async function queryPrepared<Row = object>(req: Caller, statement: SQL): Promise<Row[]> {
  const { sql: text, params } = dialect.sqlToQuery(statement)
  return (await runPrepared(req, text, params)).rows as Row[]
}

/** Every match, as stored: relations are ids, and no hook or access rule applies. */
export async function findAll<Slug extends CollectionSlug>(
  req: PayloadRequest,
  collection: Slug,
  where: Where,
  sort = 'createdAt',
): Promise<DataFromCollectionSlug<Slug>[]> {
  const all = { collection, where, sort, limit: 0, pagination: false, req }
  return (await req.payload.db.find<DataFromCollectionSlug<Slug>>(all)).docs
}
