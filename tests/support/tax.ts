import { type Client, must } from './client.ts'
import { payments } from './orders.ts'
import { CARDS } from './simulator.ts'

export function switchTax(owner: Client, mode: 'off' | 'included' | 'added') {
  return must(owner.post('/api/globals/tax-settings', { mode }))
}

/** Changes Stripe Tax in the simulator. With no argument it is as a demo shop starts again. */
export function setUpStripeTax(setup: { status?: string; registrations?: object[] } = {}) {
  return payments().control('/tax', setup)
}

/** Pays as a buyer who lives there: GB has 20% and FR none. A parcel's own address counts instead. */
export function payFrom(country: string, sessionId: string, card = CARDS.pays) {
  return payments().pay(sessionId, card, { billingCountry: country })
}
