import * as z from 'zod'
import { currencyFacts } from '../../../domain/values/currencies.ts'
import { formatMoney } from '../../../domain/values/money.ts'
import type { Account } from '../account.ts'
import { expireSession, hostedUrl } from '../pay-session.ts'
import { couponDiscount, isTooSmall } from '../promotions.ts'
import { newId, newRecord, type LineItem, type Session } from '../records.ts'
import { mustGet, Refusal } from '../refusal.ts'
import type { Store } from '../store.ts'
import { requireKnownCode, requireTaxable } from '../tax.ts'
import { setTotals } from '../totals.ts'
import {
  amount,
  boolean,
  createdRange,
  currency,
  integer,
  metadata,
  paging,
  taxBehavior,
  text,
} from './parameters.ts'
import { listOf, pageOf, retrieve, route, type Route } from './route.ts'

const SHORTEST_LIFE_SECONDS = 30 * 60
const LONGEST_LIFE_SECONDS = 24 * 3600

const webAddress = z.url({ protocol: /^https?$/ }).max(5000)
const turnedOff = z.strictObject({ enabled: z.literal('false', 'is simulated only as false') })

const lineItemSchema = z.strictObject({
  quantity: integer.pipe(z.number().min(1)),
  price: text.optional(),
  price_data: z
    .strictObject({
      currency,
      unit_amount: amount,
      product: text.optional(),
      product_data: z
        .strictObject({ name: text, description: text.optional(), tax_code: text.optional() })
        .optional(),
      tax_behavior: taxBehavior.optional(),
    })
    .optional(),
})

const sessionSchema = z.strictObject({
  mode: z.literal('payment'),
  ui_mode: z.literal('hosted_page').optional(),
  line_items: z.array(lineItemSchema).min(1).max(100),
  success_url: webAddress,
  cancel_url: webAddress.optional(),
  expires_at: integer.optional(),
  client_reference_id: text.max(200).optional(),
  customer_email: z.email({ pattern: z.regexes.html5Email }).optional(),
  metadata: metadata.optional(),
  payment_intent_data: z
    .strictObject({ description: text.max(1000), metadata })
    .partial()
    .optional(),
  allowed_payment_method_types: z.array(z.literal('card')).optional(),
  allow_promotion_codes: boolean.optional(),
  discounts: z
    .array(z.strictObject({ coupon: text }))
    .max(1)
    .optional(),
  automatic_tax: z.strictObject({ enabled: boolean }).optional(),
  managed_payments: turnedOff.optional(),
  adaptive_pricing: turnedOff.optional(),
  shipping_address_collection: z
    .strictObject({ allowed_countries: z.array(z.string().regex(/^[A-Z]{2}$/)).min(1) })
    .optional(),
})

function lineItem(store: Store, given: z.output<typeof lineItemSchema>, index: number): LineItem {
  const param = `line_items[${index}]`
  const inline = given.price_data
  if (!given.price === !inline || (inline && !inline.product === !inline.product_data)) {
    throw new Refusal('Pass either price, or price_data with one of product and product_data.', {
      param,
    })
  }
  const price = inline
    ? { ...inline, id: newId('price'), lookup_key: null, active: true }
    : mustGet(store, 'price', given.price, `${param}[price]`)
  const product = inline?.product_data
    ? { ...inline.product_data, id: newId('prod'), active: true }
    : mustGet(store, 'product', price.product, `${param}[price_data][product]`)
  if (!price.active || !product.active) {
    throw new Refusal('The price or its product is inactive.', { param })
  }

  requireKnownCode(inline?.product_data?.tax_code, `${param}[price_data][product_data][tax_code]`)

  const { id, unit_amount, currency, lookup_key, tax_behavior = 'unspecified' } = price
  return {
    id: newId('li'),
    object: 'item',
    description: product.name,
    quantity: given.quantity,
    currency,
    amount_subtotal: unit_amount * given.quantity,
    amount_discount: 0,
    amount_tax: 0,
    amount_total: unit_amount * given.quantity,
    price: { id, product: product.id, unit_amount, currency, lookup_key, tax_behavior },
    hidden: { taxCode: product.tax_code ?? null },
  }
}

function createSession(account: Account, given: z.output<typeof sessionSchema>): Session {
  const record = newRecord('checkout.session', 'cs_test')
  const lineItems = given.line_items.map((item, index) => lineItem(account.store, item, index))
  const subtotal = lineItems.reduce((sum, item) => sum + item.amount_subtotal, 0)
  const [currency, otherCurrency] = new Set(lineItems.map((item) => item.currency))
  const life = (given.expires_at ?? record.created + LONGEST_LIFE_SECONDS) - record.created

  if (!currency || otherCurrency) throw new Refusal('All line items must have one currency.')
  const coupon = given.discounts?.[0]?.coupon
  if (coupon && given.allow_promotion_codes !== undefined)
    throw new Refusal(
      'You may only specify one of these parameters: allow_promotion_codes, discounts.',
    )
  const discount = coupon ? couponDiscount(account.store, coupon, subtotal, currency) : 0
  if (isTooSmall(subtotal - discount, currency)) {
    const least = formatMoney(currencyFacts(currency).minimum, currency)
    throw new Refusal(`The total must be at least ${least}.`, { code: 'amount_too_small' })
  }
  if (!amount.safeParse(String(subtotal)).success) {
    throw new Refusal(`The total must be at most ${formatMoney(99_999_999, currency)}.`, {
      code: 'amount_too_large',
    })
  }
  if (life < SHORTEST_LIFE_SECONDS || life > LONGEST_LIFE_SECONDS) {
    throw new Refusal('expires_at must be 30 minutes to 24 hours from now.', {
      param: 'expires_at',
    })
  }

  if (given.automatic_tax?.enabled) requireTaxable(account.store, lineItems)

  const session = account.store.save<Session>({
    ...record,
    mode: 'payment',
    status: 'open',
    payment_status: 'unpaid',
    url: hostedUrl(account, record.id),
    success_url: given.success_url,
    cancel_url: given.cancel_url ?? null,
    expires_at: record.created + life,
    client_reference_id: given.client_reference_id ?? null,
    customer_email: given.customer_email ?? null,
    currency,
    amount_subtotal: subtotal,
    amount_total: subtotal,
    total_details: { amount_discount: 0, amount_shipping: 0, amount_tax: 0 },
    automatic_tax: { enabled: given.automatic_tax?.enabled ?? false, status: null },
    allow_promotion_codes: given.allow_promotion_codes ?? false,
    discounts: coupon ? [{ coupon, promotion_code: null }] : [],
    shipping_address_collection: given.shipping_address_collection ?? null,
    collected_information: null,
    payment_intent: null,
    metadata: given.metadata ?? {},
    hidden: {
      lineItems,
      intentMetadata: given.payment_intent_data?.metadata ?? {},
      challenge: null,
    },
  })
  return setTotals(account.store, session, discount)
}

export const sessionRoutes: Route[] = [
  route('POST /v1/checkout/sessions', sessionSchema.shape, createSession),
  route(
    'GET /v1/checkout/sessions',
    {
      ...paging,
      created: createdRange,
      payment_intent: text.optional(),
      status: z.enum(['open', 'complete', 'expired']).optional(),
    },
    ({ store }, { payment_intent, status, ...page }) =>
      listOf(store.all('checkout.session'), page, { payment_intent, status }),
  ),
  retrieve('/v1/checkout/sessions', 'checkout.session'),
  route('GET /v1/checkout/sessions/:id/line_items', paging, ({ store }, page, id) =>
    pageOf(mustGet(store, 'checkout.session', id).hidden.lineItems, page),
  ),
  route('POST /v1/checkout/sessions/:id/expire', {}, (account, _, id) =>
    expireSession(account, mustGet(account.store, 'checkout.session', id)),
  ),
]
