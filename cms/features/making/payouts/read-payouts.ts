import { sql } from '@payloadcms/db-postgres'
import { and, desc, eq, inArray, isNull, type SQL } from '@payloadcms/db-postgres/drizzle'
import { alias } from '@payloadcms/db-postgres/drizzle/pg-core'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import { artists, earnings, users } from '../../../db-schema.ts'
import type { Payee, PayoutRun, RecordedPayout } from '../../../domain/making/payouts.ts'
import { Refusal } from '../../../http/refusal.ts'
import { isArtistLogin } from '../../site/artists/artist-store.ts'
import { readBalances } from '../earnings/ledger.ts'
import { addressColumns } from './addresses.ts'
import { payoutAddresses, payoutRuns, runPayouts } from './tables.ts'

/** The `requestId` of the line that voids a payout starts so. Being unique, it allows only one. */
export const VOIDS = 'void '

const NEW_FOR_MS = 7 * 86_400_000

export interface PayeeWithLogin extends Payee {
  login: { id: string; email: string } | null
}

/** The largest debt comes first. */
export async function readPayees(req: PayloadRequest): Promise<PayeeWithLogin[]> {
  const balances = await readBalances(req)
  const logins = await database(req)
    .select({ id: users.id, email: users.email, artist: users.artist, address: addressColumns })
    .from(users)
    .leftJoin(payoutAddresses, eq(payoutAddresses.userId, users.id))
    .where(isArtistLogin)
  const byArtist = new Map(logins.map((login) => [login.artist, login]))
  return balances
    .filter(({ owed }) => owed > 0)
    .map(({ id, name, owed, paidOut }) => {
      const found = byArtist.get(id)
      const login = found ? { id: found.id, email: found.email } : null
      const address = found?.address ?? null
      const isAddressNew = Date.now() - Date.parse(address?.changedAt ?? '') < NEW_FOR_MS
      return { id, name, owed, paidOut, login, hasLogin: Boolean(login), address, isAddressNew }
    })
}

const voiding = alias(earnings, 'voiding')

/** Newest first. */
export function findPayouts(
  req: PayloadRequest,
  where: SQL | undefined,
  page?: { limit: number; offset: number },
): Promise<(RecordedPayout & { artistId: string })[]> {
  const found = database(req)
    .select({
      id: earnings.id,
      artistId: earnings.artist,
      artistName: sql<string>`${artists.name}`,
      amount: sql<number>`-${earnings.amount}::int`,
      currency: earnings.currency,
      reference: earnings.reference,
      createdAt: earnings.createdAt,
      voided: sql<boolean>`${voiding.id} is not null`,
      runId: runPayouts.runId,
      service: runPayouts.service,
      email: runPayouts.email,
      holder: runPayouts.holder,
    })
    .from(earnings)
    .innerJoin(artists, eq(artists.id, earnings.artist))
    .leftJoin(runPayouts, eq(runPayouts.lineId, earnings.id))
    .leftJoin(voiding, eq(voiding.requestId, sql`${VOIDS} || ${earnings.id}`))
    .where(and(eq(earnings.kind, 'payout'), where))
    .orderBy(desc(earnings.createdAt), earnings.id)
  return page ? found.limit(page.limit).offset(page.offset) : found
}

/** Matches the payouts that were recorded one by one. */
export const isOutsideRuns = isNull(runPayouts.runId)

export function countPayoutsOutsideRuns(req: PayloadRequest): Promise<number> {
  const source = sql`${earnings} left join ${runPayouts} on ${eq(runPayouts.lineId, earnings.id)}`
  return database(req).$count(source, and(eq(earnings.kind, 'payout'), isOutsideRuns))
}

/** Newest first, and each one's payouts in the order in which they were recorded. */
export async function findRuns(
  req: PayloadRequest,
  where: SQL | undefined,
  { limit, offset } = { limit: 1, offset: 0 },
): Promise<PayoutRun[]> {
  const runs = await database(req)
    .select()
    .from(payoutRuns)
    .where(where)
    .orderBy(desc(payoutRuns.number))
    .limit(limit)
    .offset(offset)
  const ids = runs.map(({ id }) => id)
  const payouts = (await findPayouts(req, inArray(runPayouts.runId, ids))).reverse()
  return runs.map((run) => ({ ...run, payouts: payouts.filter(({ runId }) => runId === run.id) }))
}

export async function readRun(req: PayloadRequest, id: string): Promise<PayoutRun> {
  const [run] = await findRuns(req, eq(payoutRuns.id, id))
  if (!run) throw new Refusal(404, 'There is no such payout run.')
  return run
}
