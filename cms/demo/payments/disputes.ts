import * as z from 'zod'
import type { Account } from './account.ts'
import { bookDispute } from './balance.ts'
import { type Charge, type Dispute, newRecord, nowInSeconds } from './records.ts'
import { mustGet } from './refusal.ts'

const EVIDENCE_WITHIN_SECONDS = 10 * 24 * 3600

const CLOSED = ['won', 'lost', 'warning_closed', 'prevented'] as const
const OPEN = [
  'needs_response',
  'under_review',
  'warning_needs_response',
  'warning_under_review',
  'appeal_needs_response',
  'appeal_under_review',
] as const

/** `case_type` tells a prevented dispute that was blocked from one that was paid out. */
export const disputeMoveSchema = z.strictObject({
  status: z.enum([...OPEN, ...CLOSED]),
  case_type: z.enum(['block', 'resolution']).optional(),
})
type DisputeMove = z.infer<typeof disputeMoveSchema>

export const newDisputeSchema = disputeMoveSchema.extend({ amount: z.int().min(1) }).partial()

/** Whether the cardholder has the money for good. */
export function isLost({ status, payment_method_details: details }: Dispute): boolean {
  return status === 'lost' || (status === 'prevented' && details?.card.case_type === 'resolution')
}

/** Whether the money is out of the balance. An inquiry takes none. */
export function takesMoney(dispute: Dispute): boolean {
  return isLost(dispute) || !/^(warning|won|prevented)/.test(dispute.status)
}

function stateOf(
  charge: Charge,
  amount: number,
  { status, case_type }: DisputeMove,
): Pick<Dispute, 'status' | 'is_charge_refundable' | 'payment_method_details'> {
  const isInquiry = status.startsWith('warning')
  const usual = status === 'prevented' ? 'resolution' : isInquiry ? 'inquiry' : 'chargeback'
  const isTaken = status === 'lost' || (case_type ?? usual) === 'resolution'
  const isOver = status === 'won' || status === 'prevented'
  return {
    status,
    is_charge_refundable: isTaken
      ? amount < charge.amount - charge.amount_refunded
      : isOver || isInquiry,
    payment_method_details: { type: 'card', card: { case_type: case_type ?? usual } },
  }
}

export function openDispute(
  { store, webhooks }: Account,
  charge: Charge,
  asked: z.infer<typeof newDisputeSchema> = {},
): Dispute {
  const { session, disputes } = charge.hidden
  const { amount = charge.amount - charge.amount_refunded, status = 'needs_response' } = asked
  const dispute = store.save<Dispute>({
    ...newRecord('dispute', 'du'),
    ...stateOf(charge, amount, { status, case_type: asked.case_type }),
    amount,
    currency: charge.currency,
    charge: charge.id,
    payment_intent: charge.payment_intent,
    reason: 'fraudulent',
    evidence_details: { due_by: nowInSeconds() + EVIDENCE_WITHIN_SECONDS },
    hidden: { session },
  })
  store.save(charge, {
    disputed: true,
    hidden: { ...charge.hidden, disputes: [...disputes, dispute.id] },
  })
  bookDispute(store, dispute, takesMoney(dispute))
  void webhooks.emit('charge.dispute.created', dispute, session)
  return dispute
}

export function moveDispute(
  { store, webhooks }: Account,
  dispute: Dispute,
  move: DisputeMove,
): Dispute {
  store.save(dispute, stateOf(mustGet(store, 'charge', dispute.charge), dispute.amount, move))
  bookDispute(store, dispute, takesMoney(dispute))
  const isClosed = CLOSED.some((status) => status === move.status)
  const type = isClosed ? 'charge.dispute.closed' : 'charge.dispute.updated'
  void webhooks.emit(type, dispute, dispute.hidden.session)
  return dispute
}
