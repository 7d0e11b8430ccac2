import type { Account } from './account.ts'
import { newRecord, nowInSeconds, type Charge, type Dispute } from './records.ts'

const EVIDENCE_WITHIN_SECONDS = 10 * 24 * 3600

export function openDispute({ store, webhooks }: Account, charge: Charge): Dispute {
  const { session, disputes } = charge.hidden
  const dispute = store.save<Dispute>({
    ...newRecord('dispute', 'du'),
    amount: charge.amount - charge.amount_refunded,
    currency: charge.currency,
    charge: charge.id,
    payment_intent: charge.payment_intent,
    status: 'needs_response',
    reason: 'fraudulent',
    is_charge_refundable: false,
    evidence_details: { due_by: nowInSeconds() + EVIDENCE_WITHIN_SECONDS },
    hidden: { session },
  })
  store.save(charge, {
    disputed: true,
    hidden: { ...charge.hidden, disputes: [...disputes, dispute.id] },
  })
  void webhooks.emit('charge.dispute.created', dispute, session)
  return dispute
}

export function moveDispute(
  { store, webhooks }: Account,
  dispute: Dispute,
  status: 'under_review' | 'won' | 'lost',
): Dispute {
  store.save(dispute, { status, is_charge_refundable: status === 'won' })
  const type = status === 'under_review' ? 'charge.dispute.updated' : 'charge.dispute.closed'
  void webhooks.emit(type, dispute, dispute.hidden.session)
  return dispute
}
