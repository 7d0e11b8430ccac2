import { formatMoney, sumOf } from '../values/money.ts'
import type { RefundStatus } from './payment-responses.ts'

const NEWS: Record<RefundStatus, string> = {
  requested: 'has not been sent yet, because Stripe cannot be reached. The shop keeps trying',
  pending: 'has been started, and is not complete yet',
  succeeded: 'has been made',
  failed: 'did not go through, so it is still owed',
  unneeded: 'was not needed, because the payment had already been refunded',
}

interface RefundState {
  amount: number
  status: RefundStatus
}

const LEAST_DONE_FIRST: RefundStatus[] = ['failed', 'requested', 'pending', 'succeeded']

/** A refund that draws on several payments is as far along as its slowest part. */
export function refundAsOne(parts: RefundState[]): RefundState {
  const needed = parts.filter(({ status }) => status !== 'unneeded')
  const status = LEAST_DONE_FIRST.find((step) => needed.some((part) => part.status === step))
  if (!status) return { amount: sumOf(parts), status: 'unneeded' }
  const told = status === 'failed' ? needed.filter((part) => part.status === status) : needed
  return { amount: sumOf(told), status }
}

/** Says of a refund only what has happened so far. */
export function describeRefund(refund: RefundState): string {
  return `The refund of ${formatMoney(refund.amount)} ${NEWS[refund.status]}.`
}
