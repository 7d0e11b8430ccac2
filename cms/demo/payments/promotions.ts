import { DEFAULT_CURRENCY } from '../../domain/values/currencies.ts'
import {
  newRecord,
  nowInSeconds,
  type Coupon,
  type PromotionCode,
  type Session,
} from './records.ts'
import { mustGet } from './refusal.ts'
import type { Store } from './store.ts'
import { setTotals } from './totals.ts'

/** Stripe charges nothing smaller, in cents. */
export const SMALLEST_CHARGE = 50

export const DEMO_CODES = [
  { code: 'WELCOME10', label: '10% off', percent_off: 10, amount_off: null },
  { code: 'FIVEOFF', label: '$5 off', percent_off: null, amount_off: 500 },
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

/** Applies a code, or with null removes it. False if what is left is too small to charge. */
export function setDiscount(store: Store, session: Session, code: PromotionCode | null): boolean {
  const subtotal = session.amount_subtotal
  const coupon = code && mustGet(store, 'coupon', code.promotion.coupon)
  const off = coupon?.amount_off ?? Math.round((subtotal * (coupon?.percent_off ?? 0)) / 100)
  const total = Math.max(subtotal - off, 0)
  if (total > 0 && total < SMALLEST_CHARGE) return false

  store.save(session, { discounts: code ? [{ coupon: null, promotion_code: code.id }] : [] })
  setTotals(store, session, subtotal - total)
  return true
}
