import { eq } from '@payloadcms/db-postgres/drizzle'
import { integer, pgTable, uuid } from '@payloadcms/db-postgres/drizzle/pg-core'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import { artists } from '../../../db-schema.ts'
import type { Rates, RatesChange, RatesReport } from '../../../domain/artists/rates.ts'
import type { ChosenArtist } from '../../../domain/catalogue/quote.ts'
import { formatMoney } from '../../../domain/values/money.ts'
import { Refusal } from '../../../http/refusal.ts'
import { changedElsewhere, refuseStale } from '../../../http/refuse-stale.ts'
import { inTransaction, lockRow } from '../../../http/transaction.ts'
import { recordAudit } from '../../platform/audit/record-audit.ts'
import { raiseContentVersion } from '../../platform/publishing/content-version.ts'
import { readShopSettings } from '../../platform/shop-settings/read-shop-settings.ts'

/** Outside the profile, whose versions an editor could restore. */
export const artistRates = pgTable('artist_rates', {
  artistId: uuid('artist_id').primaryKey(),
  share: integer('share'),
  surcharge: integer('surcharge').notNull().default(0),
})

/** With their public name. Null if there is no such artist. */
export async function readRates(
  req: PayloadRequest,
  id: string | null | undefined,
): Promise<(Rates & ChosenArtist) | null> {
  if (!id) return null
  const [found] = await database(req)
    .select({ name: artists.name, share: artistRates.share, surcharge: artistRates.surcharge })
    .from(artists)
    .leftJoin(artistRates, eq(artistRates.artistId, artists.id))
    .where(eq(artists.id, id))
  return found ? { ...found, name: found.name ?? '', surcharge: found.surcharge ?? 0 } : null
}

export async function requireRates(req: PayloadRequest, id: string): Promise<Rates & ChosenArtist> {
  const rates = await readRates(req, id)
  if (!rates) throw new Refusal(404, 'Artist not found')
  return rates
}

/** By artist. */
export async function readSurcharges(req: PayloadRequest): Promise<Map<string, number>> {
  const { artistId, surcharge } = artistRates
  const rows = await database(req).select({ artistId, surcharge }).from(artistRates)
  return new Map(rows.map((row) => [row.artistId, row.surcharge]))
}

export async function reportRates(req: PayloadRequest, id: string): Promise<RatesReport> {
  const { share, surcharge } = await requireRates(req, id)
  return { share, surcharge, shopShare: (await readShopSettings(req)).artistShare }
}

/** Orders keep the surcharge that they were sold with, and offers their share. */
export function changeRates(
  outer: PayloadRequest,
  artistId: string,
  { seen, ...change }: RatesChange,
): Promise<void> {
  return inTransaction(outer, async (req) => {
    await lockRow(req, artists, artistId)
    const { name, ...before } = await requireRates(req, artistId)
    refuseStale(seen, before, {
      wanted: change,
      explain: (field) =>
        changedElsewhere(field === 'share' ? before.share : formatMoney(before.surcharge)),
    })
    const share = change.share === undefined ? before.share : change.share
    const surcharge = change.surcharge === undefined ? before.surcharge : (change.surcharge ?? 0)
    if (share === before.share && surcharge === before.surcharge) return

    await database(req)
      .insert(artistRates)
      .values({ artistId, share, surcharge })
      .onConflictDoUpdate({ target: artistRates.artistId, set: { share, surcharge } })
    const theirs = share === null ? "the shop's share" : `a share of ${share}%`
    const summary = `${name} has ${theirs} and a surcharge of ${formatMoney(surcharge)}`
    await recordAudit(req, 'artist.rates', summary)
    if (surcharge !== before.surcharge) await raiseContentVersion(req)
  })
}

export async function forgetRates(req: PayloadRequest, artistId: string): Promise<void> {
  await database(req).delete(artistRates).where(eq(artistRates.artistId, artistId))
}
