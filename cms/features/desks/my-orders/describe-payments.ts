import type { PayloadRequest } from 'payload'
import { type CustomerPayment, receiptNumber } from '../../../domain/payments/customer-payment.ts'
import type { Order } from '../../../payload-types.ts'
import { readBooks, usedIn } from '../../payments/refunds/read-books.ts'

/** Oldest first. It names each field, so that Stripe's fee and its view of the risk stay with staff. */
export async function describePayments(
  req: PayloadRequest,
  order: Order,
): Promise<CustomerPayment[]> {
  const all = await readBooks(req, order.id)
  const used = usedIn(all)
  return all.map((books) => {
    const { payment, refunded, pending, unsent, lost, outstanding, taxRefunded } = books
    return {
      id: payment.id,
      kind: payment.kind,
      receiptNumber: used.includes(books) ? receiptNumber(order.number, used.indexOf(books)) : null,
      paidAt: payment.paidAt ?? payment.updatedAt,
      currency: payment.currency,
      card: payment.card ?? null,
      lines: payment.lines,
      amount: payment.amount,
      discount: payment.discount,
      discountCode: payment.discountCode ?? null,
      tax: payment.tax,
      taxIncluded: payment.taxIncluded,
      moneyBack: {
        refunded: refunded - pending,
        reversed: lost,
        underWay: unsent + pending,
        outstanding,
      },
      taxRefunded,
    }
  })
}
