import type { LineItem, Session } from './records.ts'
import type { Store } from './store.ts'
import { taxOn } from './tax.ts'

function sum(items: LineItem[], field: 'amount_subtotal' | 'amount_tax' | 'amount_total'): number {
  return items.reduce((total, item) => total + item[field], 0)
}

/** Spreads the discount over the lines by their prices, and then taxes what is left of each. */
export function setTotals(store: Store, session: Session, discount: number): Session {
  const { lineItems, taxAddress } = session.hidden
  const subtotal = sum(lineItems, 'amount_subtotal')
  const discountOn = (count: number): number =>
    subtotal &&
    Math.round((discount * sum(lineItems.slice(0, count), 'amount_subtotal')) / subtotal)

  for (const [index, item] of lineItems.entries()) {
    item.amount_discount = discountOn(index + 1) - discountOn(index)
    const tax = taxAddress && taxOn(store, item, taxAddress)
    item.taxes = tax ? [tax] : []
    item.amount_tax = tax?.amount ?? 0
    const added = tax?.rate.inclusive ? 0 : item.amount_tax
    item.amount_total = item.amount_subtotal - item.amount_discount + added
  }
  const enabled = session.automatic_tax?.enabled ?? false
  const status = taxAddress ? 'complete' : 'requires_location_inputs'
  return store.save(session, {
    amount_total: sum(lineItems, 'amount_total'),
    automatic_tax: { enabled, status: enabled ? status : null },
    total_details: {
      amount_discount: discount,
      amount_shipping: 0,
      amount_tax: sum(lineItems, 'amount_tax'),
    },
  })
}
