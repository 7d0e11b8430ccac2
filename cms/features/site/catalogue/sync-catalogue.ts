import { isDeepStrictEqual } from 'node:util'
import { eq, sql } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { onlyRow, prepared, subquery } from '../../../adapters/database.ts'
import { type QueuedJob, queueJob } from '../../../adapters/job-queue.ts'
import { ensurePrice, type Sellable } from '../../../adapters/stripe-prices.ts'
import type { SessionRequest } from '../../../adapters/stripe-sessions.ts'
import { payload_kv, tax_settings } from '../../../db-schema.ts'
import { addOnLabel, type Catalogue } from '../../../domain/catalogue/catalogue.ts'
import type { OrderLine } from '../../../domain/catalogue/quote.ts'
import { taxCodeOf, type TaxedLine } from '../../../domain/catalogue/tax-codes.ts'
import type { TaxMode } from '../../../domain/catalogue/tax.ts'
import type { SeedResponse } from '../../../domain/payments/payment-responses.ts'
import { DEFAULT_CURRENCY } from '../../../domain/values/currencies.ts'
import { readCatalogue } from './read-catalogue.ts'
import { readTaxCodes } from './read-tax.ts'

const SYNCED_PRICES = 'stripe-prices'

/** An earlier release stored no currency. */
type SyncedPrice = Omit<Sellable, 'currency'> & { priceId: string; currency?: string }

type Line = TaxedLine & Pick<OrderLine, 'name' | 'price'>

/** The lines as Stripe should know them. This is the one place where a line gets its tax. */
async function sellables(
  req: PayloadRequest,
  lines: Line[],
  mode: TaxMode,
  currency: string,
): Promise<Sellable[]> {
  const codes = mode !== 'off' && (await readTaxCodes(req))
  return lines.map((line) => ({
    lookupKey: `serenade_${line.kind === 'package' ? 'package' : 'addon'}_${line.key}`,
    name: line.name,
    price: line.price,
    currency,
    ...(codes && { tax: { code: taxCodeOf(line, lines, codes), included: mode === 'included' } }),
  }))
}

function linesOf({ packages, addOns }: Catalogue): OrderLine[] {
  return [
    ...packages.map(({ key, name, price }): OrderLine => ({ key, kind: 'package', name, price })),
    ...addOns.map((addOn) => ({
      key: addOn.key,
      kind: addOn.kind,
      name: addOnLabel(addOn),
      price: addOn.price,
    })),
  ]
}

async function onSale(req: PayloadRequest): Promise<{ lines: Line[]; items: Sellable[] }> {
  const catalogue = await readCatalogue(req)
  const lines = linesOf(catalogue)
  return { lines, items: await sellables(req, lines, catalogue.tax, catalogue.currency) }
}

/** Gives everything on sale a product and a price at Stripe. Safe to repeat. */
export async function syncCatalogue(req: PayloadRequest): Promise<SeedResponse> {
  const { lines, items } = await onSale(req)
  const synced: SyncedPrice[] = []
  for (const item of items) synced.push({ ...item, priceId: await ensurePrice(item) })
  await req.payload.kv.set(SYNCED_PRICES, { synced })
  // After an edit in the meantime, this run may have overwritten a newer one.
  if (!isDeepStrictEqual(items, (await onSale(req)).items)) return syncCatalogue(req)

  const prices: SeedResponse = { packages: {}, addOns: {} }
  for (const [index, { kind, key }] of lines.entries()) {
    prices[kind === 'package' ? 'packages' : 'addOns'][key] = synced[index]?.priceId ?? ''
  }
  return prices
}

/** One statement, because every sale makes it. */
const pricesAndTax = prepared((db) =>
  db
    .select({
      stored: sql<{ synced: SyncedPrice[] } | null>`(${subquery
        .select({ data: payload_kv.data })
        .from(payload_kv)
        .where(eq(payload_kv.key, SYNCED_PRICES))})`,
      mode: sql<TaxMode | null>`(${subquery.select({ mode: tax_settings.mode }).from(tax_settings).limit(1)})`,
    })
    .from(sql`(select) as one_row`),
)

/**
 * The lines of any Checkout Session, with today's tax. An order is charged its own prices: a Price
 * at Stripe is named only where it says the same.
 */
export async function withPriceIds(
  req: PayloadRequest,
  lines: Line[],
  currency: string,
): Promise<SessionRequest['lines']> {
  const { stored, mode } = await onlyRow(pricesAndTax(req))
  return (await sellables(req, lines, mode ?? 'off', currency)).map((wanted) => {
    const same = stored?.synced.find(
      ({ priceId, ...item }) =>
        priceId && isDeepStrictEqual({ currency: DEFAULT_CURRENCY, ...item }, wanted),
    )
    return { name: wanted.name, price: wanted.price, priceId: same?.priceId, tax: wanted.tax }
  })
}

export const syncCatalogueJob: QueuedJob<'sync-catalogue'> = {
  name: 'sync-catalogue',
  async run(req) {
    await syncCatalogue(req)
  },
}

/** An `afterChange` hook for whatever has a price. */
export async function syncCatalogueLater({ req }: { req: PayloadRequest }): Promise<void> {
  await queueJob(req, 'sync-catalogue', {})
}
