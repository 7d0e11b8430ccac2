import type { PayloadRequest } from 'payload'
import { dueDate, quoteOrder } from '../../../domain/catalogue/quote.ts'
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
    totalPrice: total,
    amountPaid: total,
    amountRefunded: 0,
    amountLost: 0,
    amountOwed: 0,
    madeByShop: false,
    paidAt: now.toISOString(),
    dueAt: dueDate(terms, now).toISOString(),
    createdAt: now.toISOString(),
    updatedAt: now.toISOString(),
  }
}
