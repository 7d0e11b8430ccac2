import type { PayloadRequest } from 'payload'
import * as z from 'zod/mini'
import { admins, anyone, loggedIn } from '../../access/rules.ts'
import { readSignedEvent, StripeFailure } from '../../adapters/stripe.ts'
import type { Catalogue } from '../../domain/catalogue.ts'
import { formatMoney } from '../../domain/money.ts'
import { orderRequestSchema } from '../../domain/order-request.ts'
import { PAYMENT_PROBLEMS } from '../../domain/payment-answers.ts'
import { quoteOrder } from '../../domain/quote.ts'
import { currentUser, endpoint } from '../../http/endpoint.ts'
import { Refusal } from '../../http/refusal.ts'
import { recordSecurityEvent } from '../../http/security-events.ts'
import { recordAudit } from '../audit/record-audit.ts'
import { currentCatalogue } from '../catalogue/current-catalogue.ts'
import { checkIntake } from '../deadlines/intake.ts'
import { handleStripeEvent } from './handle-stripe-event.ts'
import { CHECKOUT_LIMIT, STRIPE_CHORE_LIMIT } from './limits.ts'
import { checkArtist, openCheckout } from './open-checkout.ts'
import { placeOrder } from './place-order.ts'
import { reconcile } from './reconcile.ts'
import { syncCatalogue } from './sync-catalogue.ts'
import { verifyPayment } from './verify-payment.ts'

/** The builder's page was built earlier, so the refusal brings it today's catalogue. */
function outOfDate(status: number, code: string, message: string, catalogue: Catalogue): Response {
  return Response.json({ errors: [{ message, code }], catalogue }, { status })
}

function explainToAdmin(error: unknown): never {
  if (!(error instanceof StripeFailure)) throw error
  throw new Refusal(503, `The call to Stripe failed: ${error.message}`)
}

async function rawBody(req: PayloadRequest): Promise<Buffer> {
  return Buffer.from((await req.arrayBuffer?.()) ?? new ArrayBuffer(0))
}

export const paymentEndpoints = [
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
      const news = readSignedEvent(await rawBody(req), req.headers.get('stripe-signature') ?? '')
      if (!news) {
        recordSecurityEvent(req, 'bad_webhook_signature')
        throw new Refusal(400, 'The signature is not valid.')
      }
      await handleStripeEvent(req, news)
      return { received: true }
    },
  }),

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

  endpoint({
    method: 'post',
    path: '/reconcile-payments',
    access: admins,
    rateLimit: STRIPE_CHORE_LIMIT,
    handle: ({ req }) => reconcile(req).catch(explainToAdmin),
  }),
]
