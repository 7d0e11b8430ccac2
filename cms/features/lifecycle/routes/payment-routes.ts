import type { PayloadRequest } from 'payload'
import * as z from 'zod/mini'
import { admins, anyone, loggedIn } from '../../../access/rules.ts'
import { readSignedEvent } from '../../../adapters/stripe.ts'
import type { Catalogue } from '../../../domain/catalogue/catalogue.ts'
import { quoteOrder } from '../../../domain/catalogue/quote.ts'
import { orderRequestSchema } from '../../../domain/orders/order-request.ts'
import { PAYMENT_PROBLEMS } from '../../../domain/payments/payment-responses.ts'
import { idOf } from '../../../domain/values/id-of.ts'
import { formatMoney } from '../../../domain/values/money.ts'
import { currentUser, endpoint } from '../../../http/endpoint.ts'
import { Refusal } from '../../../http/refusal.ts'
import { recordSecurityEvent } from '../../../http/security-events.ts'
import { CHECKOUT_LIMIT, STRIPE_CHORE_LIMIT } from '../../payments/checkout/limits.ts'
import { explainToAdmin } from '../../payments/checkout/stripe-failures.ts'
import { checkIntake } from '../../site/builder/intake.ts'
import { currentCatalogue } from '../../site/catalogue/current-catalogue.ts'
import { checkArtist, openCheckout } from '../check-out.ts'
import { placeOrder } from '../place.ts'
import { handleStripeEvent } from '../stripe/handle-stripe-event.ts'
import { reconcile } from '../stripe/reconcile.ts'
import { verifyPayment } from '../stripe/verify-payment.ts'
import { requestedOrder, returnKey } from './requested-order.ts'

/** The builder's page was built earlier, so the refusal brings it today's catalogue. */
function outOfDate(status: number, code: string, message: string, catalogue: Catalogue): Response {
  return Response.json({ errors: [{ message, code }], catalogue }, { status })
}

async function rawBody(req: PayloadRequest): Promise<Buffer> {
  return Buffer.from((await req.arrayBuffer?.()) ?? new ArrayBuffer(0))
}

export const paymentRoutes = [
  endpoint({
    method: 'post',
    path: '/create-checkout',
    access: loggedIn,
    rateLimit: CHECKOUT_LIMIT,
    body: orderRequestSchema,
    async handle({ req, body }) {
      const catalogue = await currentCatalogue(req)
      const quote = quoteOrder(catalogue, body)
      if ('refusal' in quote) return outOfDate(400, 'not_available', quote.refusal, catalogue)
      if ((body.expectedTotal ?? quote.total) !== quote.total) {
        const message = `Our prices have changed, and your total is now ${formatMoney(quote.total)}. Please check your order before you pay.`
        return outOfDate(409, 'price_changed', message, catalogue)
      }
      await checkIntake(req, quote.terms)
      await checkArtist(req, body.orderDetails.artistId)
      return openCheckout(req, await placeOrder(req, currentUser(req).id, body, quote))
    },
  }),

  endpoint({
    method: 'post',
    path: '/orders/:id/checkout',
    access: anyone,
    rateLimit: CHECKOUT_LIMIT,
    body: z.object({ key: returnKey }),
    async handle({ req, body }) {
      const { order, byKey } = await requestedOrder(req, body.key)
      if (!byKey && idOf(order.user) !== req.user?.id)
        throw new Refusal(403, 'Only the customer can pay for an order.')
      return openCheckout(req, order)
    },
  }),

  endpoint({
    method: 'post',
    path: '/verify-payment-and-create-order',
    access: anyone,
    body: z.object({
      sessionId: z
        .string(PAYMENT_PROBLEMS.unknown)
        .check(z.trim(), z.regex(/^.{1,255}$/, PAYMENT_PROBLEMS.unknown)),
    }),
    handle: ({ req, body }) => verifyPayment(req, body.sessionId),
  }),

  endpoint({
    method: 'post',
    path: '/stripe-webhook',
    access: anyone,
    async handle({ req }) {
      const event = readSignedEvent(await rawBody(req), req.headers.get('stripe-signature') ?? '')
      if (!event) {
        recordSecurityEvent(req, 'bad_webhook_signature')
        throw new Refusal(400, 'The signature is not valid.')
      }
      await handleStripeEvent(req, event)
      return { received: true }
    },
  }),

  endpoint({
    method: 'post',
    path: '/reconcile-payments',
    access: admins,
    rateLimit: STRIPE_CHORE_LIMIT,
    handle: ({ req }) => reconcile(req).catch(explainToAdmin),
  }),
]
