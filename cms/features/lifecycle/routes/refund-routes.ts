import type { PayloadRequest } from 'payload'
import * as z from 'zod/mini'
import { admins, anyone } from '../../../access/rules.ts'
import type { MoneyResponse } from '../../../domain/payments/payment-responses.ts'
import { idOf } from '../../../domain/values/id-of.ts'
import { boundedText } from '../../../domain/values/text.ts'
import { currentUser, endpoint, routeId } from '../../../http/endpoint.ts'
import { Refusal } from '../../../http/refusal.ts'
import type { Order, Refund } from '../../../payload-types.ts'
import { actorFor, readOrder, withLockedOrder } from '../../orders/record/order-store.ts'
import { readEntry } from '../../payments/checkout/ledger.ts'
import { CHECKOUT_LIMIT, REFUND_LIMIT } from '../../payments/checkout/limits.ts'
import { isReturnKey } from '../../payments/checkout/return-links.ts'
import { cancelOrder } from '../cancel.ts'
import { openCheckout } from '../check-out.ts'
import { refundOrder } from '../refund.ts'
import { closeCheckouts } from '../stripe/close-checkouts.ts'
import { ifStripeResponds, syncWithStripe } from '../stripe/sync-with-stripe.ts'

const REASON = { max: 500, tooLong: 'The reason must be less than 500 characters' }
const BAD_AMOUNT = 'The amount must be a whole number of cents, above zero'
const key = z.nullish(z.string().check(z.maxLength(100)))

/** The key from Stripe's back link stands in for the customer's login, for an unpaid order alone. */
async function openOrder(
  req: PayloadRequest,
  key: string | null | undefined,
): Promise<{ order: Order; actor: 'admin' | 'customer'; byKey: boolean }> {
  const id = routeId(req)
  const byKey = isReturnKey(id, key)
  if (!byKey) currentUser(req)
  const order = await readOrder(req, id)
  return { order, byKey, actor: byKey ? 'customer' : actorFor(req, order) }
}

/** Tries Stripe at once, so that the answer can say how it went. A job goes on if Stripe is down. */
async function settleAndAnswer(
  req: PayloadRequest,
  orderId: string,
  owed: Refund | undefined,
): Promise<MoneyResponse> {
  await ifStripeResponds(req, syncWithStripe(req, orderId))
  const { status, amountRefunded, draftId } = await readOrder(req, orderId)
  const refund = owed && (await readEntry(req, 'refunds', owed.id))
  return {
    status,
    amountRefunded,
    refund: refund && { amount: refund.amount, status: refund.status },
    draftId: draftId ?? undefined,
  }
}

export const orderEndpoints = [
  endpoint({
    method: 'post',
    path: '/orders/:id/checkout',
    access: anyone,
    rateLimit: CHECKOUT_LIMIT,
    body: z.object({ key }),
    async handle({ req, body }) {
      const { order, byKey } = await openOrder(req, body.key)
      if (!byKey && idOf(order.user) !== req.user?.id)
        throw new Refusal(403, 'Only the customer can pay for an order.')
      return openCheckout(req, order)
    },
  }),

  endpoint({
    method: 'post',
    path: '/orders/:id/cancel',
    access: anyone,
    rateLimit: REFUND_LIMIT,
    body: z.object({
      key,
      reason: z.nullish(boundedText(REASON)),
      unpaidOnly: z.optional(z.boolean()),
    }),
    async handle({ req: outer, body }) {
      const { order: seen, actor, byKey } = await openOrder(outer, body.key)
      // Whoever discards an unpaid order does not mean to cancel one that has just been paid.
      const unpaidOnly = byKey || body.unpaidOnly || seen.status === 'pending'
      if (seen.status === 'pending') await ifStripeResponds(outer, closeCheckouts(outer, seen.id))

      const owed = await withLockedOrder(outer, seen.id, async (req, order) => {
        if (unpaidOnly && order.paidAt)
          throw new Refusal(409, 'This order has already been paid.', { code: 'already_paid' })
        if (order.status === 'cancelled') return undefined
        const summary =
          order.status === 'pending' && actor === 'customer' ? 'Order discarded' : undefined
        return cancelOrder(req, order, { actor, summary, reason: body.reason })
      })
      return settleAndAnswer(outer, seen.id, owed)
    },
  }),

  endpoint({
    method: 'post',
    path: '/orders/:id/refund',
    access: admins,
    rateLimit: REFUND_LIMIT,
    body: z.object({
      amount: z.nullish(z.int(BAD_AMOUNT).check(z.positive(BAD_AMOUNT))),
      reason: boundedText({ ...REASON, required: 'Please give a reason for the refund' }),
      requestId: z.optional(z.uuid()),
    }),
    async handle({ req, body: { amount, reason, requestId = crypto.randomUUID() } }) {
      const id = routeId(req)
      const owed = await refundOrder(req, id, {
        key: requestId,
        amount: amount ?? undefined,
        reason,
        origin: 'admin',
      })
      const answer = await settleAndAnswer(req, id, owed)
      const { status, failure } = await readEntry(req, 'refunds', owed.id)
      if (status === 'unneeded')
        throw new Refusal(409, "This payment was already refunded in Stripe's dashboard.")
      if (status === 'failed') throw new Refusal(409, `Stripe refused the refund: ${failure}`)
      return answer
    },
  }),
]
