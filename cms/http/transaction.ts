import { sql } from '@payloadcms/db-postgres'
import { eq } from '@payloadcms/db-postgres/drizzle'
import type { PgColumn, PgTable } from '@payloadcms/db-postgres/drizzle/pg-core'
import { createLocalReq, type PayloadRequest } from 'payload'
import { database } from '../adapters/database.ts'
import { guardEndedTransaction } from '../adapters/strict-transactions.ts'

/**
 * Runs `work` in one transaction, or in the caller's if there is one, and returns only once it
 * is committed. Pass the given `req` to everything inside, and call no outside service there.
 */
export async function inTransaction<Result>(
  outer: PayloadRequest,
  work: (req: PayloadRequest) => Promise<Result>,
): Promise<Result> {
  if (outer.transactionID) return work(outer)
  const { payload, user, headers, context, i18n } = outer
  const id = String(await payload.db.beginTransaction())

  // When a nested Payload call fails, it rolls back and deletes `req.transactionID`. Were that
  // error caught, later writes would commit alone. So the id is inherited, which `delete` cannot
  // touch, and the ended transaction is swapped for one that refuses every query.
  const pinned = Object.create({ transactionID: id }) as Partial<PayloadRequest>
  const req = await createLocalReq(
    { req: Object.assign(pinned, { user, headers, context, i18n }) },
    payload,
  )
  const stopGuarding = guardEndedTransaction(payload.db, id)

  try {
    const result = await work(req)
    await payload.db.commitTransaction(id)
    return result
  } catch (error) {
    await payload.db.rollbackTransaction(id)
    throw error
  } finally {
    stopGuarding()
  }
}

declare const locked: unique symbol

/** A row that this transaction holds, and read after it took the lock. */
export type Locked<Row> = Row & { readonly [locked]: true }

export function requireTransaction(req: PayloadRequest): void {
  if (!req.transactionID) throw new Error('A lock needs a transaction')
}

/** Holds the row until the transaction ends; false if there is none. Read the row after this. */
export async function lockRow(
  req: PayloadRequest,
  table: PgTable & { id: PgColumn },
  id: string,
): Promise<boolean> {
  requireTransaction(req)
  // NO KEY lets others insert rows that refer to this one, which would otherwise deadlock.
  const rows = await database(req)
    .select({ id: table.id })
    .from(table)
    .where(eq(table.id, id))
    .for('no key update')
  return rows.length > 0
}

/** Holds a name until the transaction ends, for work that has no row to lock yet. */
export async function lockName(req: PayloadRequest, name: string): Promise<void> {
  requireTransaction(req)
  await database(req).execute(sql`select pg_advisory_xact_lock(hashtextextended(${name}, 0))`)
}

/**
 * Holds a name if, once it is had, `isWanted` agrees, and otherwise lets it go at once. So two
 * transactions that each try several names cannot end up waiting for each other.
 */
export async function lockNameIf(
  req: PayloadRequest,
  name: string,
  isWanted: () => Promise<boolean>,
): Promise<boolean> {
  requireTransaction(req)
  await database(req).execute(sql`savepoint before_lock`)
  await lockName(req, name)
  const wanted = await isWanted()
  if (!wanted) await database(req).execute(sql`rollback to savepoint before_lock`)
  await database(req).execute(sql`release savepoint before_lock`)
  return wanted
}
