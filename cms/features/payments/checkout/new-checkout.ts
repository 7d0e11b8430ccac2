import type { PayloadRequest } from 'payload'
import type { SessionRequest } from '../../../adapters/stripe-sessions.ts'
import type { AppliedDiscount } from '../../../domain/catalogue/discount.ts'
import { PAYMENT_KIND_LABELS, subtotalOf } from '../../../domain/payments/payment.ts'
import { currencyFacts } from '../../../domain/values/currencies.ts'
import { shopCurrency } from '../../../domain/values/shop-currency.ts'
import { Refusal } from '../../../http/refusal.ts'
import type { Checkout } from '../../../payload-types.ts'
import type { LockedOrder } from '../../orders/record/order-store.ts'
import { readCurrency } from '../../platform/shop-settings/read-shop-settings.ts'
import { addCheckout } from './checkout-store.ts'
import { successUrl } from './return-links.ts'
import { shopId } from './shop-id.ts'

const LIFE_MS = 12 * 3_600_000

export interface Purchase extends Pick<Checkout, 'kind' | 'lines' | 'addition'> {
  /** The same lines, as Stripe is told of them. */
  sessionLines: SessionRequest['lines']
  email: string
  asksForAddress: boolean
  cancelUrl: string
  /** How long its page can be paid, if not the usual time. */
  lifeMs?: number
  discount?: AppliedDiscount
}

async function shippingCountries(req: PayloadRequest): Promise<string[]> {
  const terms = await req.payload.findGlobal({ slug: 'terms-of-sale', req })
  return terms.shippingCountries
}

export function noLongerTaken(currency: LockedOrder['currency']): string {
  return `This order was made in ${currencyFacts(currency).name}, which the shop no longer takes.`
}

/** The database is asked only in doubt, which spares a sale the query. */
async function requireShopCurrency(req: PayloadRequest, { currency }: LockedOrder): Promise<void> {
  if (currency === shopCurrency() || currency === (await readCurrency(req))) return
  throw new Refusal(409, noLongerTaken(currency), { code: 'look_again' })
}

/** Every checkout is opened here, whatever it is for. `destinationOf` then gets its page from Stripe. */
export async function newCheckout(
  req: PayloadRequest,
  order: LockedOrder,
  {
    sessionLines,
    email,
    asksForAddress,
    cancelUrl,
    lifeMs = LIFE_MS,
    discount,
    ...bought
  }: Purchase,
): Promise<Checkout> {
  await requireShopCurrency(req, order)
  const expiresAt = new Date(Date.now() + lifeMs)
  const purpose = bought.kind === 'order' ? '' : `: ${PAYMENT_KIND_LABELS[bought.kind]}`
  const request: SessionRequest = {
    orderId: order.id,
    shopId: await shopId(req),
    currency: order.currency,
    description: `Order ${order.number}${purpose}`,
    email,
    lines: sessionLines,
    ...(discount && { discount: { code: discount.code, amount: discount.amount } }),
    shipTo: asksForAddress ? await shippingCountries(req) : [],
    successUrl: successUrl(),
    cancelUrl,
    ...(bought.kind === 'tip' && { takesNoCodes: true }),
    expiresAt: Math.floor(expiresAt.getTime() / 1000),
  }
  return addCheckout(req, order, {
    ...bought,
    status: 'open',
    currency: order.currency,
    amount: subtotalOf(bought.lines) - (discount?.amount ?? 0),
    discount: discount?.amount,
    discountCode: discount?.code,
    discountId: discount?.id,
    expiresAt: expiresAt.toISOString(),
    request,
  })
}
