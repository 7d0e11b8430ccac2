import { currencyFacts, DEFAULT_CURRENCY } from '../../domain/values/currencies.ts'
import { formatPrice } from '../../domain/values/money.ts'
import {
  newRecord,
  nowInSeconds,
  type Coupon,
  type PromotionCode,
  type Session,
} from './records.ts'
import { mustGet, Refusal } from './refusal.ts'
import type { Store } from './store.ts'
import { setTotals } from './totals.ts'

export const DEMO_CODES = [
  { code: 'WELCOME10', label: '10% off', percent_off: 10, amount_off: null },
  {
    code: 'FIVEOFF',
    label: `${formatPrice(500, DEFAULT_CURRENCY)} off`,
    percent_off: null,
    amount_off: 500,
  },
  { code: 'ONTHEHOUSE', label: '100% off', percent_off: 100, amount_off: null },
]

export function findActiveCode(store: Store, typed: string): PromotionCode | undefined {
  const wanted = typed.trim().toUpperCase()
  return store.all('promotion_code').find((it) => it.active && it.code.toUpperCase() === wanted)
}

export function createCode(
  store: Store,
  coupon: Coupon,
  fields: { code: string; expires_at?: number; max_redemptions?: number },
): PromotionCode {
  return store.save<PromotionCode>({
    ...newRecord('promotion_code', 'promo'),
    promotion: { type: 'coupon', coupon: coupon.id },
    active: true,
    expires_at: null,
    max_redemptions: null,
    times_redeemed: 0,
    ...fields,
  })
}

export function addDemoCodes(store: Store): void {
  for (const { code, percent_off, amount_off } of DEMO_CODES) {
    if (findActiveCode(store, code)) continue
    const currency = amount_off ? DEFAULT_CURRENCY : null
    const coupon = { ...newRecord('coupon', 'coupon'), percent_off, amount_off, currency }
    createCode(store, store.save(coupon), { code })
  }
}

export function isRedeemable(code: PromotionCode): boolean {
  return (
    (code.expires_at ?? Infinity) > nowInSeconds() &&
    code.times_redeemed < (code.max_redemptions ?? Infinity)
  )
}

export function appliedCode(store: Store, session: Session): PromotionCode | undefined {
  return store.get('promotion_code', session.discounts[0]?.promotion_code)
}

export function isTooSmall(total: number, currency: string): boolean {
  return total > 0 && total < currencyFacts(currency).minimum
}

function amountOff(coupon: Coupon, subtotal: number): number {
  const off = coupon.amount_off ?? Math.round((subtotal * (coupon.percent_off ?? 0)) / 100)
  return Math.min(off, subtotal)
}

/** What a coupon that is named when a session is made takes off it. */
export function couponDiscount(
  store: Store,
  id: string,
  subtotal: number,
  currency: string,
): number {
  const param = 'discounts[0][coupon]'
  const coupon = mustGet(store, 'coupon', id, param)
  const isSpent = (coupon.times_redeemed ?? 0) >= (coupon.max_redemptions ?? Infinity)
  if (isSpent || (coupon.redeem_by ?? Infinity) <= nowInSeconds())
    throw new Refusal(`Coupon ${id} is expired or used up.`, { code: 'coupon_expired', param })
  if ((coupon.currency ?? currency) !== currency)
    throw new Refusal('The coupon is in another currency than the session.', { param })
  return amountOff(coupon, subtotal)
}

export function appliedCoupon(store: Store, session: Session): Coupon | undefined {
  return store.get('coupon', session.discounts[0]?.coupon)
}

/** Applies a code, or with null removes it. False if it is in another currency, or leaves too little. */
export function setDiscount(store: Store, session: Session, code: PromotionCode | null): boolean {
  const { amount_subtotal: subtotal, currency } = session
  const coupon = code && mustGet(store, 'coupon', code.promotion.coupon)
  const off = coupon ? amountOff(coupon, subtotal) : 0
  if ((coupon?.currency ?? currency) !== currency || isTooSmall(subtotal - off, currency))
    return false

  store.save(session, { discounts: code ? [{ coupon: null, promotion_code: code.id }] : [] })
  setTotals(store, session, off)
  return true
}
