import type { Account } from './account.ts'
import { bookCharge, bookDispute, bookRefund } from './balance.ts'
import { takesMoney } from './disputes.ts'
import { mustGet } from './refusal.ts'

/** A demo from before the simulator kept a balance gets the transactions that Stripe would have. */
export function bookEarlierPayments(account: Account): void {
  const { store } = account
  for (const charge of store.all('charge')) {
    if (!charge.paid || charge.balance_transaction) continue
    bookCharge(account, charge)
    for (const id of charge.hidden.refunds) {
      const refund = mustGet(store, 'refund', id)
      bookRefund(store, refund, refund.created)
    }
    for (const id of charge.hidden.disputes) {
      const dispute = mustGet(store, 'dispute', id)
      bookDispute(store, dispute, takesMoney(dispute), dispute.created)
    }
  }
}
