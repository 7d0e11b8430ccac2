import type { Payload } from 'payload'
import { database } from '../../../adapters/database.ts'
import { shop_settings } from '../../../db-schema.ts'
import { type Currency, DEFAULT_CURRENCY } from '../../../domain/values/currencies.ts'
import { adoptCurrency } from '../../../domain/values/shop-currency.ts'

const LOOK_EVERY_MS = 1000

let changedAt = 0

/** For the process that saves the change, which has no need to wait for its next look. */
export function noteCurrencyChange(currency: Currency): void {
  changedAt = Date.now()
  adoptCurrency(currency)
}

/** Brings `shopCurrency` up to date. */
export async function learnCurrency(payload: Payload): Promise<Currency> {
  const askedAt = Date.now()
  const [row] = await database({ payload })
    .select({ currency: shop_settings.currency })
    .from(shop_settings)
  const currency = row?.currency ?? DEFAULT_CURRENCY
  // A change that was made here a moment ago may not have been committed yet.
  if (askedAt - changedAt > LOOK_EVERY_MS) adoptCurrency(currency)
  return currency
}

/** Another machine may make the change. While the database is away, the last answer stands. */
export function followCurrency(payload: Payload): { stop(): void } {
  let looking: Promise<unknown> | undefined
  const timer = setInterval(() => {
    looking ??= learnCurrency(payload)
      .catch(() => null)
      .finally(() => (looking = undefined))
  }, LOOK_EVERY_MS)
  return { stop: () => clearInterval(timer) }
}
