import type { PayloadRequest } from 'payload'
import { database, onlyRow } from '../../../adapters/database.ts'
import { shop_settings } from '../../../db-schema.ts'

/** With Drizzle, because every sale reads them three times. */
export function readShopSettings(req: PayloadRequest): Promise<typeof shop_settings.$inferSelect> {
  return onlyRow(database(req).select().from(shop_settings))
}

/** Null until the owner has chosen one. Reports then use UTC, and screens their reader's. */
export async function shopTimeZone(req: PayloadRequest): Promise<string | null> {
  return (await readShopSettings(req)).timeZone || null
}
