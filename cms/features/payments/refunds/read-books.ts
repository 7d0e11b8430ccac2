import { eq } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { disputes, refunds } from '../../../db-schema.ts'
import { type Books, booksFrom, type MoneyBack } from '../../../domain/payments/books.ts'
import type { Checkout, Dispute, Order, Refund } from '../../../payload-types.ts'
import { paymentsOf } from '../checkout/checkout-store.ts'
import { findDisputes } from '../disputes/dispute-store.ts'
import { findRefunds } from './refund-store.ts'

export interface PaymentBooks extends Books {
  payment: Checkout
  refunds: Refund[]
  disputes: Dispute[]
}

/** One for each payment of the order, those made in error too. */
export async function readBooks(req: PayloadRequest, orderId: string): Promise<PaymentBooks[]> {
  const payments = await paymentsOf(req, orderId)
  if (payments.length === 0) return []
  const given = await findRefunds(req, eq(refunds.order, orderId))
  const contested = await findDisputes(req, eq(disputes.order, orderId))
  return payments.map((payment) => {
    const isOfPayment = ({ checkout }: Refund | Dispute): boolean => checkout === payment.id
    const records = {
      payment,
      refunds: given.filter(isOfPayment),
      disputes: contested.filter(isOfPayment),
    }
    return { ...records, ...booksFrom(records) }
  })
}

/** Its first payment and its additions. If nothing of them has gone back, one query is enough. */
export async function readPurchases(req: PayloadRequest, order: Order): Promise<PaymentBooks[]> {
  if (order.amountRefunded + order.amountLost + order.amountOwed > 0 || order.dispute)
    return purchasesIn(await readBooks(req, order.id))
  const records = (await paymentsOf(req, order.id)).map((payment) => ({
    payment,
    refunds: [],
    disputes: [],
  }))
  return purchasesIn(records.map((each) => ({ ...each, ...booksFrom(each) })))
}

/** The payments that the order used, tips too. One made in error is no part of what it cost. */
export function usedIn(books: PaymentBooks[]): PaymentBooks[] {
  return books.filter(({ payment }) => payment.status === 'paid')
}

/** The payment that bought the order, and then its additions. */
export function purchasesIn(books: PaymentBooks[]): PaymentBooks[] {
  return usedIn(books).filter(({ payment }) => payment.kind !== 'tip')
}

export function saleIn(books: PaymentBooks[]): PaymentBooks | undefined {
  return usedIn(books).find(({ payment }) => payment.kind === 'order')
}

/** The books of the payment that bought the order, if there is one. */
export async function readSale(
  req: PayloadRequest,
  order: Order,
): Promise<PaymentBooks | undefined> {
  return saleIn(await readBooks(req, order.id))
}

export function totalOf(
  books: Books[],
  part: 'left' | 'unsent' | 'pending' | 'outstanding',
): number {
  return books.reduce((sum, each) => sum + each[part], 0)
}

export async function readMoneyBack(req: PayloadRequest, order: Order): Promise<MoneyBack> {
  const books = order.amountOwed > 0 ? await readBooks(req, order.id) : []
  return {
    refunded: order.amountRefunded - totalOf(purchasesIn(books), 'pending'),
    reversed: order.amountLost,
    underWay: totalOf(books, 'unsent') + totalOf(books, 'pending'),
    outstanding: totalOf(books, 'outstanding'),
  }
}
