import type { PayloadRequest } from 'payload'
import { dueDate, quoteOrder } from '../../../domain/catalogue/quote.ts'
import type { Payment } from '../../../domain/payments/payment.ts'
import { shopCurrency } from '../../../domain/values/shop-currency.ts'
import { Refusal } from '../../../http/refusal.ts'
import type { Order } from '../../../payload-types.ts'
import { currentCatalogue } from '../../site/catalogue/current-catalogue.ts'

/** A made-up order of the first package, paid just now. It is never saved. */
export async function exampleOrder(req: PayloadRequest): Promise<Order> {
  const catalogue = await currentCatalogue(req)
  const key = catalogue.packages[0]!.key
  const quote = quoteOrder(catalogue, { package: key, addOns: [] })
  if ('refusal' in quote) throw new Refusal(409, quote.refusal)
  const { lines, terms, total } = quote
  const now = new Date()
  return {
    id: 'example',
    number: 'EXAMPLE',
    status: 'paid',
    recipientName: 'Robin',
    occasion: 'wedding',
    theme: { key: 'wedding', name: 'Wedding', quiet: false, tint: 'blush', art: 'rings' },
    genre: 'folk',
    genreName: 'Folk',
    story: '',
    package: key,
    addOns: [],
    lines,
    terms,
    currency: shopCurrency(),
    totalPrice: total,
    amountPaid: total,
    amountRefunded: 0,
    amountLost: 0,
    amountOwed: 0,
    amountDiscounted: 0,
    amountTax: 0,
    taxReturned: 0,
    amountTipped: 0,
    madeByShop: false,
    paidAt: now.toISOString(),
    dueAt: dueDate(terms, now).toISOString(),
    createdAt: now.toISOString(),
    updatedAt: now.toISOString(),
  }
}

export function examplePayment({
  lines,
  amountPaid,
  paidAt,
}: Order): Payment & Pick<Order, 'paidAt'> {
  return {
    kind: 'order',
    lines,
    amount: amountPaid,
    discount: 0,
    tax: 0,
    taxIncluded: false,
    paidAt,
  }
}
