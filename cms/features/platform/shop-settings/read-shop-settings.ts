import type { PayloadRequest } from 'payload'
import { onlyRow, prepared } from '../../../adapters/database.ts'
import { shop_settings } from '../../../db-schema.ts'
import { type Currency, DEFAULT_CURRENCY } from '../../../domain/values/currencies.ts'

const settingsRow = prepared((db) => db.select().from(shop_settings))

/** With Drizzle, because every sale reads them several times. */
export function readShopSettings(req: PayloadRequest): Promise<typeof shop_settings.$inferSelect> {
  return onlyRow(settingsRow(req))
}

/** Null until the owner has chosen one. Reports then use UTC, and screens their reader's. */
export async function shopTimeZone(req: PayloadRequest): Promise<string | null> {
  return (await readShopSettings(req)).timeZone || null
}

/** A new shop has no settings until its starter content is in. */
export async function readCurrency(req: PayloadRequest): Promise<Currency> {
  const [row] = await settingsRow(req)
  return row?.currency ?? DEFAULT_CURRENCY
}
