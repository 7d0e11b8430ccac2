import type { PayloadRequest } from 'payload'
import type { CardCharge } from '../../adapters/stripe-sessions.ts'
import type { Order } from '../../payload-types.ts'
import { addToHistory } from '../orders/order-history.ts'
import { alertAdmins } from './alert-admins.ts'

/** Each of these runs once for its event, with the order locked. */

export async function noteFailedCharge(
  req: PayloadRequest,
  order: Order,
  charge: CardCharge,
): Promise<void> {
  await addToHistory(req, order.id, {
    type: 'card-declined',
    summary: charge.blocked ? 'Stripe blocked a card as likely fraud' : 'A card was declined',
    note: charge.card,
    actor: 'shop',
    internal: true,
  })
}

export async function noteRadarReview(
  req: PayloadRequest,
  order: Order,
  charge: CardCharge,
): Promise<void> {
  await alertAdmins(req, order, {
    kind: 'risk-alert',
    heading: 'Stripe asks you to review a payment',
    detail: `Stripe rates the risk of this payment as ${charge.riskLevel ?? 'unknown'}. Look at it in Stripe's dashboard before work begins.`,
  })
}

export async function noteFraudWarning(
  req: PayloadRequest,
  order: Order,
  charge: CardCharge,
): Promise<void> {
  await alertAdmins(req, order, {
    kind: 'risk-alert',
    heading: 'A bank reports a payment as fraud',
    detail: `The issuer of the card (${charge.card ?? 'unknown'}) believes that its holder did not make this payment. Refunding it now may prevent a dispute.`,
  })
}
