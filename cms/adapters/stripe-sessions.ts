import { TAX_MODES, type TaxMode } from '../domain/catalogue/tax.ts'
import type { ShippingAddress } from '../domain/orders/shipping-address.ts'
import type { Charged } from '../domain/payments/payment.ts'
import { DEFAULT_CURRENCY } from '../domain/values/currencies.ts'
import { ensureCoupon } from './stripe-coupons.ts'
import { type LineTax, taxBehaviorOf } from './stripe-tax.ts'
import { callStripe, isRefusedByStripe, type Stripe } from './stripe.ts'

/** All that a Checkout Session is made from. Stripe repeats a response only for the same request. */
export interface SessionRequest {
  orderId: string
  /** Tells this shop's payments from others in the same Stripe account. */
  shopId?: string
  description: string
  email: string
  /** Missing from a request that an earlier release stored. */
  currency?: string
  /** Without a `priceId`, the name and price are sent as they are. All have `tax`, or none. */
  lines: { name: string; price: number; priceId?: string; tax?: LineTax }[]
  /** The shop's own. With it, the page takes none of Stripe's promotion codes. */
  discount?: { code: string; amount: number }
  /** Empty if nothing is shipped. */
  shipTo: string[]
  successUrl: string
  cancelUrl: string
  /** Leaves out the field for Stripe's promotion codes. */
  takesNoCodes?: boolean
  expiresAt: number
}

export interface CardCharge {
  id: string
  checkoutId: string | undefined
  /** Such as "Visa ending in 4242". */
  card: string | null
  /** Radar's verdict: `normal`, `elevated`, `highest`, or another word if it has none. */
  riskLevel: string | null
  blocked: boolean
  refundedOrDisputed: boolean
}

export interface PaymentSession extends Charged {
  id: string
  checkoutId: string | undefined
  shopId: string | undefined
  /** `processing` is a payment that was submitted and has not yet succeeded or failed. */
  state: 'open' | 'processing' | 'paid' | 'closed'
  url: string | null
  /** What the shop's setting was when it was made. */
  taxMode: TaxMode
  successUrl: string | null
  currency: string | null
  promotionCode: string | null
  paymentIntentId: string | null
  charge: CardCharge | null
  shippingAddress: ShippingAddress | null
}

const expand = ['payment_intent.latest_charge', 'discounts.promotion_code', 'line_items']

function expanded<Value extends object>(field: string | Value | null | undefined): Value | null {
  return typeof field === 'object' ? field : null
}

function toCardCharge(charge: Stripe.Charge): CardCharge {
  const card = charge.payment_method_details?.card
  const brand = card?.brand?.replace(/^./, (first) => first.toUpperCase()) ?? 'Card'
  return {
    id: charge.id,
    checkoutId: charge.metadata.checkoutId,
    card: card?.last4 ? `${brand} ending in ${card.last4}` : null,
    riskLevel: charge.outcome?.risk_level ?? null,
    blocked: charge.outcome?.type === 'blocked',
    refundedOrDisputed: charge.amount_refunded > 0 || charge.disputed,
  }
}

function stateOf(session: Stripe.Checkout.Session): PaymentSession['state'] {
  if (session.status === 'open') return 'open'
  if (session.status === 'expired') return 'closed'
  if (['paid', 'no_payment_required'].includes(session.payment_status)) return 'paid'
  const intent = expanded(session.payment_intent)?.status
  return intent === 'requires_payment_method' || intent === 'canceled' ? 'closed' : 'processing'
}

function addressOf(session: Stripe.Checkout.Session): ShippingAddress | null {
  const details = session.collected_information?.shipping_details
  if (!details) return null
  const { line1, line2, city, state, postal_code: postalCode, country } = details.address
  return {
    name: details.name,
    line1: line1 ?? '',
    line2,
    city,
    state,
    postalCode,
    country: country ?? '',
  }
}

function toPaymentSession(session: Stripe.Checkout.Session): PaymentSession {
  const intent = expanded(session.payment_intent)
  const charge = expanded(intent?.latest_charge)
  return {
    id: session.id,
    checkoutId: session.metadata?.checkoutId,
    shopId: session.metadata?.shopId,
    state: stateOf(session),
    url: session.url,
    taxMode: TAX_MODES.find((mode) => mode === session.metadata?.tax) ?? 'off',
    successUrl: session.success_url,
    currency: session.currency,
    subtotal: session.amount_subtotal ?? 0,
    discount: session.total_details?.amount_discount ?? 0,
    tax: session.total_details?.amount_tax ?? 0,
    total: session.amount_total ?? 0,
    lines: (session.line_items?.data ?? []).map((item) => ({
      discount: item.amount_discount,
      tax: item.amount_tax,
    })),
    promotionCode: expanded(session.discounts?.[0]?.promotion_code)?.code ?? null,
    paymentIntentId: intent?.id ?? null,
    charge: charge && toCardCharge(charge),
    shippingAddress: addressOf(session),
  }
}

export function taxModeOf([line]: SessionRequest['lines']): TaxMode {
  if (!line?.tax) return 'off'
  return line.tax.included ? 'included' : 'added'
}

/** Safe to repeat: one checkout gets one session. */
export async function createSession(
  checkoutId: string,
  request: SessionRequest,
): Promise<PaymentSession> {
  const { orderId, shopId, description, shipTo, currency = DEFAULT_CURRENCY } = request
  const taxMode = taxModeOf(request.lines)
  const isTaxed = taxMode !== 'off'
  const metadata = {
    orderId,
    checkoutId,
    ...(shopId && { shopId }),
    ...(isTaxed && { tax: taxMode }),
  }
  const { discount, expiresAt } = request
  const coupon =
    discount &&
    (await ensureCoupon(checkoutId, { ...discount, name: discount.code, currency, expiresAt }))
  const parameters: Stripe.Checkout.SessionCreateParams = {
    mode: 'payment',
    line_items: request.lines.map(({ name, price, priceId, tax }) => ({
      quantity: 1,
      ...(priceId
        ? { price: priceId }
        : {
            price_data: {
              currency,
              unit_amount: price,
              tax_behavior: tax && taxBehaviorOf(tax),
              product_data: { name, tax_code: tax?.code },
            },
          }),
    })),
    client_reference_id: orderId,
    customer_email: request.email,
    metadata,
    // A session's metadata does not reach its charges by itself.
    payment_intent_data: { description, metadata },
    success_url: request.successUrl,
    cancel_url: request.cancelUrl,
    expires_at: request.expiresAt,
    allowed_payment_method_types: ['card'],
    ...(coupon ? { discounts: [{ coupon }] } : { allow_promotion_codes: !request.takesNoCodes }),
    ...(isTaxed && { automatic_tax: { enabled: true } }),
    // Either may be on by default in an account, and would change what the customer pays.
    managed_payments: { enabled: false },
    adaptive_pricing: { enabled: false },
    ...(shipTo.length > 0 && { shipping_address_collection: { allowed_countries: shipTo } }),
  }
  const options = { idempotencyKey: `checkout-${checkoutId}` }
  return toPaymentSession(
    await callStripe((api) => api.checkout.sessions.create(parameters, options)),
  )
}

export async function readSession(id: string): Promise<PaymentSession> {
  const session = await callStripe((api) => api.checkout.sessions.retrieve(id, { expand }))
  // A session brings only its first few lines, and each has its own discount and tax.
  if (session.line_items?.has_more) {
    session.line_items = await callStripe((api) =>
      api.checkout.sessions.listLineItems(id, { limit: 100 }),
    )
  }
  return toPaymentSession(session)
}

/** Makes a session unpayable, and says how it ended: it may have been paid a moment ago. */
export async function closeSession(id: string): Promise<PaymentSession> {
  try {
    return toPaymentSession(await callStripe((api) => api.checkout.sessions.expire(id)))
  } catch (error) {
    if (isRefusedByStripe(error)) return readSession(id)
    throw error
  }
}

export async function findSessionId(paymentIntentId: string): Promise<string | undefined> {
  const { data } = await callStripe((api) =>
    api.checkout.sessions.list({ payment_intent: paymentIntentId }),
  )
  return data[0]?.id
}

export async function readCharge(id: string): Promise<CardCharge> {
  return toCardCharge(await callStripe((api) => api.charges.retrieve(id)))
}
