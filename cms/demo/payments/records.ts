/**
 * What the simulator keeps, in Stripe's own field names. `hidden` is the simulator's bookkeeping
 * and never leaves it.
 */

type Metadata = Record<string, string>

interface Stored<Kind extends string> {
  id: string
  object: Kind
  created: number
  livemode: false
}

export interface Product extends Stored<'product'> {
  name: string
  description: string | null
  active: boolean
  tax_code?: string | null
  metadata: Metadata
}

export interface Price extends Stored<'price'> {
  product: string
  currency: string
  unit_amount: number
  lookup_key: string | null
  active: boolean
  type: 'one_time'
  tax_behavior?: 'inclusive' | 'exclusive' | 'unspecified'
  metadata: Metadata
}

export interface Coupon extends Stored<'coupon'> {
  percent_off: number | null
  amount_off: number | null
  currency: string | null
  name?: string
  max_redemptions?: number
  redeem_by?: number
  times_redeemed?: number
}

export interface PromotionCode extends Stored<'promotion_code'> {
  code: string
  promotion: { type: 'coupon'; coupon: string }
  active: boolean
  expires_at: number | null
  max_redemptions: number | null
  times_redeemed: number
}

export interface LineItem {
  id: string
  object: 'item'
  description: string
  quantity: number
  currency: string
  amount_subtotal: number
  amount_discount: number
  amount_tax: number
  amount_total: number
  price: Pick<Price, 'id' | 'product' | 'unit_amount' | 'currency' | 'lookup_key' | 'tax_behavior'>
  /** Shown only when expanded. */
  taxes?: {
    amount: number
    taxable_amount: number
    taxability_reason: string
    rate: { percentage: number; inclusive: boolean; country: string }
  }[]
  hidden?: { taxCode: string | null }
}

export interface TaxAddress {
  country: string
  postal_code: string
}

export interface TaxSettings extends Stored<'tax.settings'> {
  status: 'active' | 'pending'
  status_details: object
  head_office: { address: { country: string } } | null
  defaults: { provider: 'stripe'; tax_behavior: null; tax_code: null }
}

export interface TaxRegistration extends Stored<'tax.registration'> {
  country: string
  country_options: Record<string, { type: string; state?: string }>
  status: 'active' | 'expired'
  hidden: { percent: number }
}

export interface ShippingDetails {
  name: string
  address: Record<'line1' | 'city' | 'postal_code' | 'country', string> &
    Record<'line2' | 'state', string | null>
}

export interface Session extends Stored<'checkout.session'> {
  mode: 'payment'
  status: 'open' | 'complete' | 'expired'
  payment_status: 'unpaid' | 'paid' | 'no_payment_required'
  url: string | null
  success_url: string
  cancel_url: string | null
  expires_at: number
  client_reference_id: string | null
  customer_email: string | null
  currency: string
  amount_subtotal: number
  amount_total: number
  total_details: { amount_discount: number; amount_shipping: number; amount_tax: number }
  automatic_tax?: { enabled: boolean; status: 'requires_location_inputs' | 'complete' | null }
  allow_promotion_codes: boolean
  discounts: { coupon: string | null; promotion_code: string | null }[]
  shipping_address_collection: { allowed_countries: string[] } | null
  collected_information: { shipping_details: ShippingDetails | null } | null
  payment_intent: string | null
  metadata: Metadata
  hidden: {
    lineItems: LineItem[]
    intentMetadata: Metadata
    taxAddress?: TaxAddress | null
    /** A payment that waits for the 3D Secure step. */
    challenge: { card: string; shipping: ShippingDetails | null } | null
  }
}

export interface PaymentIntent extends Stored<'payment_intent'> {
  amount: number
  amount_received: number
  currency: string
  status: 'requires_payment_method' | 'requires_action' | 'succeeded' | 'canceled'
  latest_charge: string | null
  metadata: Metadata
  hidden: { session: string }
}

export interface Charge extends Stored<'charge'> {
  amount: number
  amount_refunded: number
  currency: string
  status: 'succeeded' | 'failed'
  paid: boolean
  refunded: boolean
  disputed: boolean
  failure_code: string | null
  balance_transaction?: string
  payment_intent: string
  outcome: { type: string; risk_level: string; reason: string | null }
  payment_method_details: { type: 'card'; card: { brand: string; last4: string } }
  metadata: Metadata
  hidden: { session: string; card: string; refunds: string[]; disputes: string[] }
}

export interface Refund extends Stored<'refund'> {
  amount: number
  currency: string
  charge: string
  payment_intent: string
  status: 'pending' | 'succeeded' | 'failed' | 'canceled'
  reason: string | null
  failure_reason?: string
  pending_reason?: string
  balance_transaction?: string
  failure_balance_transaction?: string
  metadata: Metadata
  hidden: { session: string; later: { at: number; status: Refund['status'] } | null }
}

export interface Dispute extends Stored<'dispute'> {
  amount: number
  currency: string
  charge: string
  payment_intent: string
  status: string
  reason: string
  is_charge_refundable: boolean
  evidence_details: { due_by: number }
  balance_transactions?: Omit<BalanceTransaction, 'hidden'>[]
  payment_method_details?: { type: 'card'; card: { case_type: string } }
  hidden: { session: string }
}

export interface BalanceTransaction extends Stored<'balance_transaction'> {
  type: string
  reporting_category: string
  source: string | null
  amount: number
  fee: number
  net: number
  currency: string
  exchange_rate: number | null
  hidden: { session: string }
}

export interface RadarNotice extends Stored<'review' | 'radar.early_fraud_warning'> {
  charge: string
  payment_intent: string
  hidden: { session: string }
}

export interface StripeEvent extends Stored<'event'> {
  type: string
  api_version: string
  data: { object: unknown }
  hidden: {
    session: string
    delivery: 'due' | 'held' | 'dropped' | 'delivered' | 'abandoned'
    tries: number
  }
}

/** The first response given to an idempotency key. */
export interface Replay extends Stored<'replay'> {
  request: string
  answer: string
}

export interface Records {
  product: Product
  price: Price
  coupon: Coupon
  promotion_code: PromotionCode
  'checkout.session': Session
  payment_intent: PaymentIntent
  charge: Charge
  refund: Refund
  dispute: Dispute
  balance_transaction: BalanceTransaction
  review: RadarNotice
  'radar.early_fraud_warning': RadarNotice
  'tax.settings': TaxSettings
  'tax.registration': TaxRegistration
  tax_code: Stored<'tax_code'> & { name: string }
  event: StripeEvent
  replay: Replay
}
export type Kind = keyof Records
export type AnyRecord = Records[Kind]

export function nowInSeconds(): number {
  return Math.floor(Date.now() / 1000)
}

export function newId(prefix: string): string {
  return `${prefix}_${crypto.randomUUID().replaceAll('-', '')}`
}

/** The fields that every new record starts with. */
export function newRecord<K extends Kind>(object: K, prefix: string): Stored<K> {
  return { id: newId(prefix), object, created: nowInSeconds(), livemode: false }
}

/** A copy of a record as Stripe's API would show it. */
export function publicView(record: AnyRecord): Record<string, unknown> {
  return structuredClone({ ...record, hidden: undefined })
}
