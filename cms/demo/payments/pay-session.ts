import type { Account } from './account.ts'
import { bookCharge } from './balance.ts'
import { openDispute } from './disputes.ts'
import { appliedCode, appliedCoupon } from './promotions.ts'
import {
  newRecord,
  type Charge,
  type PaymentIntent,
  type Session,
  type ShippingDetails,
} from './records.ts'
import { Refusal } from './refusal.ts'
import type { TestCard } from './test-cards.ts'

export function hostedUrl({ publicUrl }: Account, sessionId: string): string {
  return `${publicUrl}/pay/${sessionId}`
}

/** Stripe makes the PaymentIntent only when the buyer first submits a card. */
function intentFor({ store }: Account, session: Session): PaymentIntent {
  const intent: PaymentIntent = store.get('payment_intent', session.payment_intent) ?? {
    ...newRecord('payment_intent', 'pi'),
    amount: 0,
    amount_received: 0,
    currency: session.currency,
    status: 'requires_payment_method',
    latest_charge: null,
    metadata: session.hidden.intentMetadata,
    hidden: { session: session.id },
  }
  store.save(session, { payment_intent: intent.id })
  return store.save(intent, { amount: session.amount_total })
}

function outcomeOf(card: TestCard): Charge['outcome'] {
  if (card.failure === 'blocked') {
    return { type: 'blocked', risk_level: 'highest', reason: 'highest_risk_level' }
  }
  if (card.failure)
    return { type: 'issuer_declined', risk_level: 'normal', reason: 'generic_decline' }
  return card.elevatedRisk
    ? { type: 'manual_review', risk_level: 'elevated', reason: 'elevated_risk_level' }
    : { type: 'authorized', risk_level: 'normal', reason: null }
}

/** Starts the 3D Secure step, or with null ends it. */
export function setChallenge(
  account: Account,
  session: Session,
  challenge: Session['hidden']['challenge'],
): void {
  const status = challenge ? 'requires_action' : 'requires_payment_method'
  account.store.save(intentFor(account, session), { status })
  account.store.save(session, { hidden: { ...session.hidden, challenge } })
}

/** Like Stripe, resolves only when the shop has had its chance to respond to the webhook. */
export function completeSession(
  { store, webhooks }: Account,
  session: Session,
  shipping: ShippingDetails | null,
): Promise<void> {
  const code = appliedCode(store, session)
  if (code) store.save(code, { times_redeemed: code.times_redeemed + 1 })
  const coupon = appliedCoupon(store, session)
  if (coupon) store.save(coupon, { times_redeemed: (coupon.times_redeemed ?? 0) + 1 })
  const free = session.amount_total === 0
  store.save(session, {
    status: 'complete',
    payment_status: free ? 'no_payment_required' : 'paid',
    payment_intent: free ? null : session.payment_intent,
    collected_information: { shipping_details: shipping },
    url: null,
  })
  return webhooks.emit('checkout.session.completed', session, session.id)
}

/** Resolves to whether the card paid. A failure leaves the session open for another try. */
export async function chargeCard(
  account: Account,
  session: Session,
  card: TestCard,
  shipping: ShippingDetails | null,
): Promise<boolean> {
  const { store, webhooks } = account
  const intent = intentFor(account, session)
  const paid = !card.failure
  const charge = store.save<Charge>({
    ...newRecord('charge', 'ch'),
    amount: intent.amount,
    amount_refunded: 0,
    currency: intent.currency,
    status: paid ? 'succeeded' : 'failed',
    paid,
    refunded: false,
    disputed: false,
    failure_code: paid ? null : 'card_declined',
    payment_intent: intent.id,
    outcome: outcomeOf(card),
    payment_method_details: {
      type: 'card',
      card: { brand: card.brand ?? 'visa', last4: card.number.slice(-4) },
    },
    metadata: intent.metadata,
    hidden: { session: session.id, card: card.number, refunds: [], disputes: [] },
  })
  store.save(intent, {
    latest_charge: charge.id,
    status: paid ? 'succeeded' : 'requires_payment_method',
    amount_received: paid ? intent.amount : 0,
  })

  if (!paid) {
    await webhooks.emit('charge.failed', charge, session.id)
    return false
  }
  bookCharge(account, charge)
  const completed = completeSession(account, session, shipping)
  if (card.elevatedRisk) raiseRadarNotice(account, charge, 'review')
  if (card.disputed) openDispute(account, charge)
  await completed
  return true
}

export function raiseRadarNotice(
  { store, webhooks }: Account,
  charge: Charge,
  kind: 'review' | 'radar.early_fraud_warning',
): void {
  const { session } = charge.hidden
  const notice = store.save({
    ...newRecord(kind, kind === 'review' ? 'prv' : 'issfr'),
    charge: charge.id,
    payment_intent: charge.payment_intent,
    hidden: { session },
  })
  void webhooks.emit(kind === 'review' ? 'review.opened' : `${kind}.created`, notice, session)
}

export function expireSession({ store, webhooks }: Account, session: Session): Session {
  if (session.status !== 'open') {
    throw new Refusal(
      `Only an open Checkout Session can be expired. This one is ${session.status}.`,
    )
  }
  const intent = store.get('payment_intent', session.payment_intent)
  if (intent) store.save(intent, { status: 'canceled' })
  store.save(session, { status: 'expired', url: null })
  void webhooks.emit('checkout.session.expired', session, session.id)
  return session
}
