import { formatMoney } from '../values/money.ts'
import type { RefundStatus } from './payment-responses.ts'

const NEWS: Record<RefundStatus, string> = {
  requested: 'has not been sent yet, because Stripe cannot be reached. The shop keeps trying',
  pending: 'has been started, and is not complete yet',
  succeeded: 'has been made',
  failed: 'did not go through, so it is still owed',
  unneeded: 'was not needed, because the payment had already been refunded',
}

/** Says of a refund only what has happened so far. */
export function describeRefund(refund: { amount: number; status: RefundStatus }): string {
  return `The refund of ${formatMoney(refund.amount)} ${NEWS[refund.status]}.`
}
