import * as z from 'zod'
import { refundCharge } from '../refunds.ts'
import { mustGet, Refusal } from '../refusal.ts'
import { amount, boolean, createdRange, currency, metadata, paging, text } from './parameters.ts'
import { listOf, retrieve, route, type Route } from './route.ts'

const ofPayment = { charge: text.optional(), payment_intent: text.optional() }
const listing = { ...paging, created: createdRange }

export const paymentRoutes: Route[] = [
  retrieve('/v1/payment_intents', 'payment_intent'),
  retrieve('/v1/charges', 'charge'),
  retrieve('/v1/promotion_codes', 'promotion_code'),

  route(
    'POST /v1/refunds',
    {
      ...ofPayment,
      amount: amount.pipe(z.number().min(1)).optional(),
      reason: z.enum(['duplicate', 'fraudulent', 'requested_by_customer']).optional(),
      metadata: metadata.optional(),
    },
    (account, { charge, payment_intent, ...asked }) => {
      const { store } = account
      if (!charge === !payment_intent) throw new Refusal('Pass either charge or payment_intent.')
      const id =
        charge ?? mustGet(store, 'payment_intent', payment_intent, 'payment_intent').latest_charge
      return refundCharge(account, mustGet(store, 'charge', id, 'charge'), asked)
    },
  ),
  route(
    'GET /v1/refunds',
    { ...listing, ...ofPayment },
    ({ store }, { charge, payment_intent, ...page }) =>
      listOf(store.all('refund'), page, { charge, payment_intent }),
  ),
  retrieve('/v1/refunds', 'refund'),

  route(
    'GET /v1/disputes',
    { ...listing, ...ofPayment },
    ({ store }, { charge, payment_intent, ...page }) =>
      listOf(store.all('dispute'), page, { charge, payment_intent }),
  ),
  retrieve('/v1/disputes', 'dispute'),

  route(
    'GET /v1/balance_transactions',
    { ...listing, source: text.optional(), type: text.optional(), currency: currency.optional() },
    ({ store, switches }, { source, type, currency, ...page }) => {
      const made = store
        .all('balance_transaction')
        .filter(({ id }) => !switches.covering([id]).some(({ transactions }) => transactions))
        .sort((one, other) => one.created - other.created)
      return listOf(made, page, { source, type, currency })
    },
  ),
  retrieve('/v1/balance_transactions', 'balance_transaction'),

  route(
    'GET /v1/events',
    { ...listing, types: z.array(text).max(20).optional(), delivery_success: boolean.optional() },
    ({ store }, { types, delivery_success, ...page }) => {
      const events = store.all('event').filter(({ id, type, hidden }) => {
        const delivered = hidden.delivery === 'delivered'
        const wanted =
          (types?.includes(type) ?? true) && delivered === (delivery_success ?? delivered)
        return wanted || id === page.starting_after
      })
      return listOf(events, page)
    },
  ),
  retrieve('/v1/events', 'event'),
]
