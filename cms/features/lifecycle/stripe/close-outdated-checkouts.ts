import { and, eq, isNotNull, ne, or } from '@payloadcms/db-postgres/drizzle'
import type { QueuedJob } from '../../../adapters/job-queue.ts'
import { checkouts } from '../../../db-schema.ts'
import { idOf } from '../../../domain/values/id-of.ts'
import { readOrder } from '../../orders/record/order-store.ts'
import { findCheckouts } from '../../payments/checkout/checkout-store.ts'
import { hasOutdatedDiscount } from '../../payments/discounts/claim-discount.ts'
import { readCurrency } from '../../platform/shop-settings/read-shop-settings.ts'
import { closeCheckout } from './close-checkouts.ts'
import { tryEach } from './try-each.ts'

/** Staff have changed the currency or a code. A page that is still open must not sell on the old terms. */
export const closeOutdatedCheckouts: QueuedJob<'close-outdated-checkouts'> = {
  name: 'close-outdated-checkouts',
  async run(req) {
    const currency = await readCurrency(req)
    const mayBeOutdated = or(ne(checkouts.currency, currency), isNotNull(checkouts.discountId))
    const open = await findCheckouts(req, and(eq(checkouts.status, 'open'), mayBeOutdated))
    const left = await tryEach(req, open, async (checkout) => {
      const order = await readOrder(req, idOf(checkout.order))
      if (checkout.currency !== currency || (await hasOutdatedDiscount(req, order)))
        await closeCheckout(req, checkout)
    })
    if (left.length > 0) throw new Error(`${left.length} payment pages could not be closed`)
  },
}
