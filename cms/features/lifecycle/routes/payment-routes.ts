import type { PayloadRequest } from 'payload'
import * as z from 'zod/mini'
import { admins, anyone, loggedIn } from '../../../access/rules.ts'
import { readSignedEvent } from '../../../adapters/stripe.ts'
import { orderRequestSchema } from '../../../domain/orders/order-request.ts'
import { PAYMENT_PROBLEMS } from '../../../domain/payments/payment-responses.ts'
import { idOf } from '../../../domain/values/id-of.ts'
import { currentUser, endpoint } from '../../../http/endpoint.ts'
import { Refusal } from '../../../http/refusal.ts'
import { recordSecurityEvent } from '../../../http/security-events.ts'
import { findUser } from '../../accounts/login/user-store.ts'
import { CHECKOUT_LIMIT, STRIPE_CHORE_LIMIT } from '../../payments/checkout/limits.ts'
import { explainToAdmin } from '../../payments/checkout/stripe-failures.ts'
import { checkOut } from '../check-out.ts'
import { payLater } from '../pay-later.ts'
import { handleStripeEvent } from '../stripe/handle-stripe-event.ts'
import { reconcile } from '../stripe/reconcile.ts'
import { verifyPayment } from '../stripe/verify-payment.ts'
import { requestedOrder, returnKey } from './requested-order.ts'

async function rawBody(req: PayloadRequest): Promise<Buffer> {
  return Buffer.from((await req.arrayBuffer?.()) ?? new ArrayBuffer(0))
}

/** Asked only after a failure, so that a sale pays no query for it. */
async function explainIfDeleted(req: PayloadRequest, error: unknown): Promise<never> {
  if (error instanceof Refusal || (await findUser(req, 'id', currentUser(req).id))) throw error
  throw new Refusal(401, 'This account has just been deleted, so nothing was ordered or charged.')
}

const { expectedTotal, expectedDueAt } = orderRequestSchema.shape

export const paymentRoutes = [
  endpoint({
    method: 'post',
    path: '/create-checkout',
    access: loggedIn,
    rateLimit: CHECKOUT_LIMIT,
    body: orderRequestSchema,
    handle: ({ req, body }) =>
      checkOut(req, currentUser(req).id, body).catch((error: unknown) =>
        explainIfDeleted(req, error),
      ),
  }),

  endpoint({
    method: 'post',
    path: '/orders/:id/checkout',
    access: anyone,
    rateLimit: CHECKOUT_LIMIT,
    body: z.object({ key: returnKey, expectedTotal, expectedDueAt }),
    async handle({ req, body }) {
      const { order, byKey } = await requestedOrder(req, body.key)
      if (!byKey && idOf(order.user) !== req.user?.id)
        throw new Refusal(403, 'Only the customer can pay for an order.')
      return payLater(req, order, body)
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
