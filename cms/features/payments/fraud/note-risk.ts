import type { PayloadRequest } from 'payload'
import type { CardCharge } from '../../../adapters/stripe-sessions.ts'
import { alertAdmins } from '../../orders/notices/alert-admins.ts'
import { addToHistory } from '../../orders/record/order-history.ts'
import type { LockedOrder } from '../../orders/record/order-store.ts'
import { recordFraudSignal } from './record-fraud-signal.ts'

// Each of these runs once for its event.

/** Radar's verdict on a payment that it let through. */
export async function notePaidCharge(
  req: PayloadRequest,
  order: LockedOrder,
  { id, riskLevel }: CardCharge,
): Promise<void> {
  if (riskLevel === 'elevated') await recordFraudSignal(req, order, 'radar_elevated', id)
  if (riskLevel === 'highest') await recordFraudSignal(req, order, 'radar_blocked', id)
}

export async function noteFailedCharge(
  req: PayloadRequest,
  order: LockedOrder,
  charge: CardCharge,
): Promise<void> {
  await recordFraudSignal(req, order, 'decline', charge.id)
  if (charge.blocked) await recordFraudSignal(req, order, 'radar_blocked', charge.id)
  await addToHistory(req, order, {
    type: 'card-declined',
    summary: charge.blocked ? 'Stripe blocked a card as likely fraud' : 'A card was declined',
    note: charge.card,
    actor: 'shop',
    internal: true,
  })
}

export async function noteRadarReview(
  req: PayloadRequest,
  order: LockedOrder,
  charge: CardCharge,
): Promise<void> {
  await recordFraudSignal(req, order, 'radar_elevated', charge.id)
  await alertAdmins(req, order, {
    kind: 'risk-alert',
    heading: 'Stripe asks you to review a payment',
    detail: `Stripe rates the risk of this payment as ${charge.riskLevel ?? 'unknown'}. Look at it in Stripe's dashboard before work begins.`,
  })
}

export async function noteFraudWarning(
  req: PayloadRequest,
  order: LockedOrder,
  charge: CardCharge,
): Promise<void> {
  await recordFraudSignal(req, order, 'fraud_warning', charge.id)
  await alertAdmins(req, order, {
    kind: 'risk-alert',
    heading: 'A bank reports a payment as fraud',
    detail: `The issuer of the card (${charge.card ?? 'unknown'}) believes that its holder did not make this payment. Refunding it now may prevent a dispute.`,
  })
}
