import { and, isNotNull } from '@payloadcms/db-postgres/drizzle'
import { admins } from '../../../access/rules.ts'
import { database } from '../../../adapters/database.ts'
import { checkouts } from '../../../db-schema.ts'
import { endpoint } from '../../../http/endpoint.ts'
import type { Feature } from '../../../http/feature.ts'
import { exportedTime, inOrdersOf } from '../../../http/personal-data.ts'
import { recordAudit } from '../../platform/audit/record-audit.ts'
import { syncCatalogue } from '../../site/catalogue/sync-catalogue.ts'
import { Checkouts } from './checkouts.ts'
import { STRIPE_CHORE_LIMIT } from './limits.ts'
import { explainToAdmin } from './stripe-failures.ts'

const EXPORTED = {
  id: checkouts.id,
  order_id: checkouts.order,
  kind: checkouts.kind,
  status: checkouts.status,
  paid_at: exportedTime(checkouts.paidAt),
  card: checkouts.card,
  currency: checkouts.currency,
  lines: checkouts.lines,
  discount_cents: checkouts.discount,
  discount_code: checkouts.discountCode,
  tax_cents: checkouts.tax,
  tax_included: checkouts.taxIncluded,
  paid_cents: checkouts.amount,
}

/** Each time that a customer was sent to Stripe to pay. `lifecycle` has the routes that do that. */
export const checkoutFeature: Feature = {
  collections: [Checkouts],
  endpoints: [
    endpoint({
      method: 'post',
      path: '/seed-stripe-catalog',
      access: admins,
      rateLimit: STRIPE_CHORE_LIMIT,
      async handle({ req }) {
        const prices = await syncCatalogue(req).catch(explainToAdmin)
        await recordAudit(req, 'stripe.seed', 'Sent the catalogue to Stripe')
        return prices
      },
    }),
  ],
  personalData: {
    collect: async (req, user) => ({
      payments: await database(req)
        .select(EXPORTED)
        .from(checkouts)
        .where(and(inOrdersOf(user, checkouts.order), isNotNull(checkouts.paidAt)))
        .orderBy(checkouts.paidAt),
    }),

    async erase(req, user) {
      await database(req)
        .update(checkouts)
        .set({ card: null, request: null })
        .where(inOrdersOf(user, checkouts.order))
    },
  },
}
