import type { PayloadRequest } from 'payload'
import * as z from 'zod/mini'
import { admins, anyone } from '../../../access/rules.ts'
import { refundAsOne } from '../../../domain/payments/describe-refund.ts'
import type { MoneyResponse } from '../../../domain/payments/payment-responses.ts'
import { formatMoney, sumOf } from '../../../domain/values/money.ts'
import { seenSchema } from '../../../domain/values/seen.ts'
import { boundedText } from '../../../domain/values/text.ts'
import { endpoint, routeId } from '../../../http/endpoint.ts'
import { Refusal } from '../../../http/refusal.ts'
import { refuseStale } from '../../../http/refuse-stale.ts'
import type { Refund } from '../../../payload-types.ts'
import { refuseStaleAction } from '../../making/order-facts/refuse-stale-action.ts'
import { readOrder, withLockedOrder } from '../../orders/record/order-store.ts'
import { REFUND_LIMIT } from '../../payments/checkout/limits.ts'
import { ifStripeResponds } from '../../payments/checkout/stripe-failures.ts'
import { refundsWithKey } from '../../payments/refunds/owe-refund.ts'
import { readRefund } from '../../payments/refunds/refund-store.ts'
import { cancelOrder } from '../cancel.ts'
import { closeDebt } from '../close-debt.ts'
import { refundOrder } from '../refund.ts'
import { closeCheckouts, makeSureUnpaid } from '../stripe/close-checkouts.ts'
import { syncWithStripe } from '../stripe/sync-with-stripe.ts'
import { hasNewerDraft } from '../unpaid-orders.ts'
import { requestedOrder, returnKey } from './requested-order.ts'

const REASON = { max: 500, tooLong: 'The reason must be less than 500 characters' }
const BAD_AMOUNT = 'The amount must be a whole number of cents, above zero'

function readAgain(req: PayloadRequest, owed: Refund[]): Promise<Refund[]> {
  return Promise.all(owed.map(({ id }) => readRefund(req, id)))
}

/** Tries Stripe at once, so that the response can say how it went. A job goes on if Stripe is down. */
async function syncAndRespond(
  req: PayloadRequest,
  orderId: string,
  owed: Refund[],
): Promise<MoneyResponse> {
  await ifStripeResponds(req, syncWithStripe(req, orderId))
  const { status, amountRefunded, draftId } = await readOrder(req, orderId)
  const parts = await readAgain(req, owed)
  return {
    status,
    amountRefunded,
    refund: parts.length > 0 ? refundAsOne(parts) : undefined,
    draftId: draftId ?? undefined,
  }
}

function refuseIfUnmade(parts: Refund[]): void {
  if (parts.every(({ status }) => status === 'unneeded'))
    throw new Refusal(409, "This payment was already refunded in Stripe's dashboard.")
  const failed = parts.filter(({ status }) => status === 'failed')
  if (!failed[0]) return
  const part =
    failed.length < parts.length
      ? `${formatMoney(sumOf(failed))} of the refund, though not the rest`
      : 'the refund'
  throw new Refusal(409, `Stripe refused ${part}: ${failed[0].failure}`)
}

export const refundRoutes = [
  endpoint({
    method: 'post',
    path: '/orders/:id/cancel',
    access: anyone,
    rateLimit: REFUND_LIMIT,
    body: z.object({
      key: returnKey,
      reason: z.nullish(boundedText(REASON)),
      unpaidOnly: z.optional(z.boolean()),
      seen: seenSchema,
    }),
    async handle({ req: outer, body }) {
      const { order: seen, actor, byKey } = await requestedOrder(outer, body.key)
      // Whoever discards an unpaid order does not mean to cancel one that has just been paid.
      const unpaidOnly = byKey || body.unpaidOnly || seen.status === 'pending'
      if (actor === 'customer' && body.seen && !seen.paidAt) {
        const explain = (): string =>
          'You have worked on this song since you left the payment page.'
        refuseStale(body.seen, { edited: await hasNewerDraft(outer, seen) }, { explain })
      }
      if (seen.status === 'pending') {
        const discards = actor === 'customer' && body.unpaidOnly
        await (discards
          ? makeSureUnpaid(outer, seen)
          : ifStripeResponds(outer, closeCheckouts(outer, seen.id)))
      }

      const owed = await withLockedOrder(outer, seen.id, async (req, order) => {
        if (unpaidOnly && order.paidAt)
          throw new Refusal(409, 'This order has already been paid.', { code: 'already_paid' })
        if (order.status === 'cancelled') return []
        if (actor === 'admin') await refuseStaleAction(req, order, 'giveMoneyBack', body.seen)
        const summary =
          order.status === 'pending' && actor === 'customer' ? 'Order discarded' : undefined
        return cancelOrder(req, order, { actor, summary, reason: body.reason })
      })
      return syncAndRespond(outer, seen.id, owed)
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
      paymentId: z.nullish(z.uuid('The payment must be named by its id')),
      requestId: z.optional(z.uuid()),
      seen: seenSchema,
    }),
    async handle({ req, body }) {
      const { amount, reason, paymentId, seen, requestId = crypto.randomUUID() } = body
      const id = routeId(req)
      const request = {
        key: requestId,
        amount: amount ?? undefined,
        paymentId: paymentId?.toLowerCase(),
        reason,
        origin: 'admin',
      } as const
      const owed = await withLockedOrder(req, id, async (inner, order) => {
        // A form that is sent again has itself changed what is left.
        if ((await refundsWithKey(inner, order, requestId)).length === 0)
          await refuseStaleAction(inner, order, 'giveMoneyBack', seen)
        return refundOrder(inner, order, request)
      })
      const response = await syncAndRespond(req, id, owed)
      refuseIfUnmade(await readAgain(req, owed))
      return response
    },
  }),
  endpoint({
    method: 'post',
    path: '/orders/:id/close-debt',
    access: admins,
    body: z.object({
      amount: z.int(BAD_AMOUNT).check(z.positive(BAD_AMOUNT)),
      outcome: z.enum(['repaid', 'waived'], 'The outcome must be repaid or waived'),
      reason: boundedText({ ...REASON, required: 'Please say what was agreed' }),
    }),
    async handle({ req: outer, body }) {
      await withLockedOrder(outer, routeId(outer), (req, order) => closeDebt(req, order, body))
      return { success: true }
    },
  }),
]
