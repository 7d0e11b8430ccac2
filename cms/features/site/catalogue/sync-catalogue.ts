import { isDeepStrictEqual } from 'node:util'
import type { PayloadRequest } from 'payload'
import { type QueuedJob, queueJob } from '../../../adapters/job-queue.ts'
import { ensurePrice, type Sellable } from '../../../adapters/stripe-prices.ts'
import type { SessionRequest } from '../../../adapters/stripe-sessions.ts'
import { addOnLabel, type Catalogue } from '../../../domain/catalogue/catalogue.ts'
import type { OrderLine } from '../../../domain/catalogue/quote.ts'
import type { SeedResponse } from '../../../domain/payments/payment-responses.ts'
import { readCatalogue } from './read-catalogue.ts'

const SYNCED_PRICES = 'stripe-prices'

type SyncedPrice = Sellable & { priceId: string }

function sellable({ key, kind, name, price }: OrderLine): Sellable {
  return { lookupKey: `serenade_${kind === 'package' ? 'package' : 'addon'}_${key}`, name, price }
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

/** Gives everything on sale a product and a price at Stripe. Safe to repeat. */
export async function syncCatalogue(req: PayloadRequest): Promise<SeedResponse> {
  const lines = linesOf(await readCatalogue(req))
  const prices: SeedResponse = { packages: {}, addOns: {} }
  const synced: SyncedPrice[] = []
  for (const line of lines) {
    const item = sellable(line)
    const priceId = await ensurePrice(item)
    prices[line.kind === 'package' ? 'packages' : 'addOns'][line.key] = priceId
    synced.push({ ...item, priceId })
  }
  await req.payload.kv.set(SYNCED_PRICES, { synced })
  // After an edit in the meantime, this run may have overwritten a newer one.
  return isDeepStrictEqual(lines, linesOf(await readCatalogue(req))) ? prices : syncCatalogue(req)
}

/** An order is charged its own prices: a Price at Stripe is named only where it says the same. */
export async function withPriceIds(
  req: PayloadRequest,
  lines: OrderLine[],
): Promise<SessionRequest['lines']> {
  const stored = await req.payload.kv.get<{ synced: SyncedPrice[] }>(SYNCED_PRICES)
  return lines.map((line) => {
    const same = stored?.synced.find(
      ({ priceId, ...item }) => priceId && isDeepStrictEqual(item, sellable(line)),
    )
    return { name: line.name, price: line.price, priceId: same?.priceId }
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
