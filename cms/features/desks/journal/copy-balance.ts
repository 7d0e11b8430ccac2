import { and, gt, inArray, min, sql } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database, onlyRow } from '../../../adapters/database.ts'
import { setKeyValue } from '../../../adapters/key-values.ts'
import { listBalanceTransactions } from '../../../adapters/stripe-balance.ts'
import { isRefusedByStripe } from '../../../adapters/stripe.ts'
import { checkouts } from '../../../db-schema.ts'
import {
  type BalanceTransaction,
  isAccountFee,
  isOwnMoneyMoving,
} from '../../../domain/payments/balance-transaction.ts'
import { inTransaction } from '../../../http/transaction.ts'
import { lockJournal } from './post-journal.ts'
import { journalEntries, journalQueue, stripeTransactions } from './tables.ts'

const PROGRESS = 'stripe-balance-progress'
/** Covers clocks that differ and transactions that Stripe lists late. */
const OVERLAP_MS = 10 * 60_000
/** For so long the shop looks again for a transaction that it expects. */
const AWAITED_FOR_MS = 7 * 86_400_000

/** Times are in milliseconds. Stripe lists the newest first, so a pass counts only once it is whole. */
interface Progress {
  readUpTo: number
  triedAt?: number
  pass?: { since: number; begunAt: number; after?: string }
}

async function readProgress(req: PayloadRequest): Promise<Progress> {
  return (await req.payload.kv.get<Progress>(PROGRESS)) ?? { readUpTo: 0 }
}

/** A read each hour is 720 a month, of the 10,000 that Stripe allows a small shop. */
export async function isBalanceDue(req: PayloadRequest): Promise<boolean> {
  const { triedAt = 0, pass } = await readProgress(req)
  return Boolean(pass) || Date.now() - triedAt > 3_600_000
}

/** The first pass goes back to the first checkout, and so covers a shop from before it kept books. */
async function whereToStart(req: PayloadRequest, readUpTo: number): Promise<number | undefined> {
  if (readUpTo === 0) {
    const first = database(req)
      .select({ at: min(checkouts.createdAt) })
      .from(checkouts)
    const { at } = await onlyRow(first)
    return at ? Date.parse(at) - 60_000 : undefined
  }
  const isRecent = gt(journalEntries.happenedAt, new Date(Date.now() - AWAITED_FOR_MS).toJSON())
  const { at } = await onlyRow(
    database(req)
      .select({ at: min(journalEntries.happenedAt) })
      .from(journalEntries)
      .where(and(sql`${journalEntries.awaited}`, isRecent)),
  )
  return Math.min(readUpTo, at ? Date.parse(at) : Infinity) - OVERLAP_MS
}

/** Under the journal's lock, so that a payment confirmed this moment is posted with them or after. */
async function keep(req: PayloadRequest, listed: BalanceTransaction[]): Promise<void> {
  const relevant = listed.filter((transaction) => !isOwnMoneyMoving(transaction))
  if (relevant.length === 0) return
  await lockJournal(req)
  const added = await database(req)
    .insert(stripeTransactions)
    .values(relevant)
    .onConflictDoNothing()
    .returning()
  const intents = added.flatMap(({ paymentIntentId }) => paymentIntentId ?? [])
  const payments = await database(req)
    .select({ id: checkouts.id })
    .from(checkouts)
    .where(inArray(checkouts.paymentIntentId, intents))
  const changed = [...payments, ...added.filter(isAccountFee)].map(({ id }) => ({ source: id }))
  if (changed.length > 0) await database(req).insert(journalQueue).values(changed)
}

/** Copies what is new in Stripe's balance. False if the time ran out: the next call goes on from there. */
export async function copyBalance(outer: PayloadRequest, forMs: number): Promise<boolean> {
  const calledAt = Date.now()
  let { readUpTo, pass } = await readProgress(outer)
  while (readUpTo < calledAt && Date.now() < calledAt + forMs) {
    if (!pass) {
      const since = await whereToStart(outer, readUpTo)
      if (since === undefined) return true
      pass = { since, begunAt: Date.now() }
    }
    const page = await listBalanceTransactions(Math.floor(pass.since / 1000), pass.after).catch(
      async (error: unknown) => {
        // A key of another account does not know where this pass had got to.
        const goesOn = pass?.after && !isRefusedByStripe(error)
        if (!goesOn) await setKeyValue(outer, PROGRESS, { readUpTo, triedAt: calledAt })
        throw error
      },
    )
    if (!page.hasMore) readUpTo = pass.begunAt
    pass = page.hasMore ? { ...pass, after: page.transactions.at(-1)?.id } : undefined
    await inTransaction(outer, async (req) => {
      await keep(req, page.transactions)
      await setKeyValue(req, PROGRESS, { readUpTo, triedAt: calledAt, pass })
    })
  }
  return readUpTo >= calledAt
}
