import { formatMoney, sumOf } from '../../domain/values/money.ts'
import type { Account } from './account.ts'
import { bookRefund } from './balance.ts'
import { isLost } from './disputes.ts'
import { type Charge, newRecord, nowInSeconds, type Refund } from './records.ts'
import { mustGet, Refusal } from './refusal.ts'
import type { Store } from './store.ts'
import { findTestCard } from './test-cards.ts'

/** How long the slow test cards take to complete or fail a refund by themselves. */
const BANK_DECIDES_IN_SECONDS = 120

function recountRefunds(store: Store, charge: Charge): void {
  const amount = charge.hidden.refunds
    .map((id) => mustGet(store, 'refund', id))
    .filter(({ status }) => status === 'pending' || status === 'succeeded')
    .reduce((sum, refund) => sum + refund.amount, 0)
  store.save(charge, { amount_refunded: amount, refunded: amount === charge.amount })
}

function checkRefundable(store: Store, charge: Charge, amount: number): void {
  const disputes = charge.hidden.disputes.map((id) => mustGet(store, 'dispute', id))
  const left = charge.amount - charge.amount_refunded - sumOf(disputes.filter(isLost))
  if (!charge.paid) throw new Refusal('This payment has no successful charge to refund.')
  if (disputes.some((dispute) => !dispute.is_charge_refundable)) {
    throw new Refusal(`Charge ${charge.id} is disputed and cannot be refunded.`, {
      code: 'charge_disputed',
    })
  }
  if (left === 0) {
    throw new Refusal(`Charge ${charge.id} has already been refunded.`, {
      code: 'charge_already_refunded',
    })
  }
  if (amount > left) {
    throw new Refusal(
      `${formatMoney(amount)} is more than the ${formatMoney(left)} left to refund.`,
      {
        code: 'amount_too_large',
        param: 'amount',
      },
    )
  }
}

export function refundCharge(
  { store, switches, webhooks }: Account,
  charge: Charge,
  asked: { amount?: number; reason?: string; metadata?: Record<string, string> },
): Refund {
  const amount = asked.amount ?? charge.amount - charge.amount_refunded
  checkRefundable(store, charge, amount)

  const { session, card, refunds } = charge.hidden
  const quirk = findTestCard(card)?.refunds
  const lacksFunds = switches.covering([session]).some(({ balance }) => balance)
  const at = nowInSeconds() + BANK_DECIDES_IN_SECONDS
  const refund = store.save<Refund>({
    ...newRecord('refund', 're'),
    amount,
    currency: charge.currency,
    charge: charge.id,
    payment_intent: charge.payment_intent,
    status: lacksFunds || quirk === 'pending' ? 'pending' : 'succeeded',
    pending_reason: lacksFunds ? 'insufficient_funds' : undefined,
    reason: asked.reason ?? null,
    metadata: asked.metadata ?? {},
    hidden: {
      session,
      later: quirk ? { at, status: quirk === 'pending' ? 'succeeded' : 'failed' } : null,
    },
  })
  store.save(charge, { hidden: { ...charge.hidden, refunds: [...refunds, refund.id] } })
  recountRefunds(store, charge)
  bookRefund(store, refund)
  void webhooks.emit('refund.created', refund, session)
  void webhooks.emit('charge.refunded', charge, session)
  return refund
}

/** The bank's late decision. Even a refund that had succeeded can fail. */
export function finishRefund(account: Account, refund: Refund, status: Refund['status']): Refund {
  const { store, webhooks } = account
  if (refund.status === 'failed' || refund.status === 'canceled') {
    throw new Refusal(`Refund ${refund.id} has already ended as ${refund.status}.`)
  }
  const failed = status === 'failed'
  store.save(refund, {
    status,
    pending_reason: undefined,
    failure_reason: failed ? 'expired_or_canceled_card' : undefined,
    hidden: { ...refund.hidden, later: null },
  })
  recountRefunds(store, mustGet(store, 'charge', refund.charge))
  bookRefund(store, refund)
  void webhooks.emit(failed ? 'refund.failed' : 'refund.updated', refund, refund.hidden.session)
  return refund
}
