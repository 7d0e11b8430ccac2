import type { PayloadRequest } from 'payload'
import { addRow, findRows } from '../../adapters/flat-rows.ts'
import { createSession, readSession, type SessionRequest } from '../../adapters/stripe-sessions.ts'
import { isRefusedByStripe, StripeFailure } from '../../adapters/stripe.ts'
import type { CheckoutResponse } from '../../domain/payments/payment-responses.ts'
import { idOf } from '../../domain/values/id-of.ts'
import { Refusal } from '../../http/refusal.ts'
import type { Checkout, Order } from '../../payload-types.ts'
import { withLockedOrder } from '../orders/record/order-store.ts'
import { cancelUrl, successUrl } from '../payments/checkout/return-links.ts'
import { screenCheckout } from '../payments/fraud/screen-checkout.ts'
import { isOrderable } from '../site/artists/is-orderable.ts'
import { checkIntake } from '../site/builder/intake.ts'
import { syncCatalogueLater, withPriceIds } from '../site/catalogue/sync-catalogue.ts'
import { closeCheckout, giveUpCheckout } from './stripe/close-checkouts.ts'
import { confirmPayment } from './stripe/confirm-payment.ts'

const LIFE_MS = 12 * 3_600_000
/** Nobody is sent to a page that is about to expire, and Stripe makes none with under 30 minutes. */
const SHORTEST_LIFE_MS = 3_600_000
/** Stripe repeats even a failure for the same key, so a key that got no session is soon dropped. */
const RESPONSE_WITHIN_MS = 60_000
const TRIES = 3

export async function checkArtist(
  req: PayloadRequest,
  artistId: string | null | undefined,
): Promise<void> {
  if (!artistId || (await isOrderable(req, artistId))) return
  throw new Refusal(
    400,
    'This artist is not available. Please choose another, or let us match you.',
    {
      code: 'artist_unavailable',
      field: 'orderDetails.artistId',
    },
  )
}

/** Whatever must hold each time a pending order is about to be paid for. */
async function checkMayPay(req: PayloadRequest, order: Order): Promise<void> {
  await checkIntake(req, order.terms)
  await checkArtist(req, idOf(order.artist))
  await screenCheckout(req, order)
}

function closedOrder(): Refusal {
  return new Refusal(409, 'This order can no longer be paid. Please start a new order.', {
    code: 'order_closed',
  })
}

async function shippingCountries(req: PayloadRequest): Promise<string[]> {
  const terms = await req.payload.findGlobal({ slug: 'terms-of-sale', req })
  return terms.shippingCountries
}

/** The checkout that paid the order, else its one open checkout, which is made if need be. */
function currentCheckout(
  outer: PayloadRequest,
  orderId: string,
  lines: SessionRequest['lines'],
): Promise<Checkout> {
  return withLockedOrder(outer, orderId, async (req, order) => {
    const status = order.status === 'pending' ? 'open' : 'paid'
    const [existing] = await findRows(req, 'checkouts', { order: orderId, status })
    const userId = idOf(order.user)
    if (existing && order.status !== 'cancelled') return existing
    const [customer] = userId ? await findRows(req, 'users', { id: userId }) : []
    if (order.status !== 'pending' || !customer) throw closedOrder()

    const expiresAt = new Date(Date.now() + LIFE_MS)
    const request: SessionRequest = {
      orderId,
      description: `Order ${order.number}`,
      email: customer.email,
      lines,
      shipTo: order.terms.needsShipping ? await shippingCountries(req) : [],
      successUrl: successUrl(),
      cancelUrl: cancelUrl(orderId),
      expiresAt: Math.floor(expiresAt.getTime() / 1000),
    }
    return addRow(req, 'checkouts', {
      order: orderId,
      status,
      amount: order.totalPrice,
      expiresAt: expiresAt.toISOString(),
      request,
    })
  })
}

function isStale({ sessionId, createdAt, expiresAt }: Checkout): boolean {
  const unanswered = !sessionId && Date.now() - Date.parse(createdAt) > RESPONSE_WITHIN_MS
  return unanswered || Date.parse(expiresAt) - Date.now() < SHORTEST_LIFE_MS
}

/** Where to send the customer, or null if this checkout has just ended one way or the other. */
async function destinationOf(
  req: PayloadRequest,
  checkout: Checkout,
): Promise<CheckoutResponse | null> {
  const { id, sessionId, request } = checkout
  const orderId = idOf(checkout.order)
  if (checkout.status === 'paid' && sessionId)
    return { url: successUrl(sessionId), orderId, sessionId }
  if (isStale(checkout)) {
    await closeCheckout(req, checkout)
    return null
  }

  const session = request ? await createSession(id, request) : await readSession(sessionId ?? '')
  const recorded = await confirmPayment(req, session)
  // It was given up while Stripe was making its session.
  if (recorded?.status === 'closed' && session.state === 'open') await closeCheckout(req, recorded)
  if (recorded?.status !== 'open') return null
  return { url: session.url ?? successUrl(session.id), orderId, sessionId: session.id }
}

/** However often and however many at once ask, an order has one payable Checkout Session. */
export async function openCheckout(req: PayloadRequest, order: Order): Promise<CheckoutResponse> {
  if (order.status === 'pending') await checkMayPay(req, order)
  let lines = await withPriceIds(req, order.lines)

  for (let tries = 0; tries < TRIES; tries++) {
    const checkout = await currentCheckout(req, order.id, lines)
    try {
      const answer = await destinationOf(req, checkout)
      if (answer) return answer
    } catch (err) {
      if (!(err instanceof StripeFailure)) throw err
      req.payload.logger.error({ err, order: order.number }, 'Stripe gave no Checkout Session')
      if (!isRefusedByStripe(err)) break
      // The likely cause is a Price that was archived at Stripe, so the next try names none.
      await giveUpCheckout(req, checkout)
      await syncCatalogueLater({ req })
      lines = lines.map(({ name, price }) => ({ name, price }))
    }
  }
  throw new Refusal(503, 'Failed to create checkout session. Please try again.')
}
