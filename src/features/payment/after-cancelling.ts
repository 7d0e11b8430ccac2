import { http, HttpError } from '../../../cms/browser/http.ts'
import type { Catalogue } from '../../../cms/domain/catalogue/catalogue.ts'
import { quoteOrder } from '../../../cms/domain/catalogue/quote.ts'
import { orderRequestOf, purchaseOf } from '../../../cms/domain/orders/draft-request.ts'
import { usualDate } from '../../../cms/domain/orders/promised-date.ts'
import type { MoneyResponse } from '../../../cms/domain/payments/payment-responses.ts'
import { deviceTimeZone } from '../../../cms/domain/values/time-zone.ts'
import { discardDraft, openDraft } from '../../client/draft-store.ts'
import { toast } from '../../client/toast.ts'
import { draftPath, fetchDraft } from '../../client/unfinished-songs.ts'
import { reachable } from '../order-builder/gating.ts'
import { goToPayment } from '../orders/go-to-payment.ts'
import { payOrder } from '../orders/pay-order.ts'

/** The order that Stripe's back link names, with the key that stands in for a login. */
export function linkedOrder(): { id: string; path: string; key: string | null } | null {
  const query = new URLSearchParams(location.search)
  const id = query.get('order') ?? ''
  return /^[\da-f-]{36}$/.test(id) ? { id, path: `/api/orders/${id}`, key: query.get('key') } : null
}

function isRefusal(error: unknown, code: string): boolean {
  return error instanceof HttpError && (error.status === 404 || error.problems[0]?.code === code)
}

function mustLeave(left: boolean): void {
  if (!left) throw new Error('The response named no checkout')
}

/** The draft of that order, which need not be the one in this browser. */
async function retryFromDraft(orderId?: string): Promise<void> {
  const own = await openDraft()
  const draft = orderId ? await fetchDraft(orderId) : own
  if (!draft) {
    toast('Order data not found. Please start a new order.', {
      tone: 'error',
      afterNavigation: true,
    })
    return location.assign('/order-builder')
  }
  const catalogue = await http.get<Catalogue>('/api/catalogue')
  const purchase = purchaseOf(draft, catalogue)
  const isWhole =
    reachable('review', draft, catalogue) === 'review' &&
    purchase?.addOns.length === draft.addOns.length
  // Time has passed, so a date is held against today's promise before anything is paid.
  const review = (): void => location.assign(draftPath(draft.id, '#review'))
  const quote = isWhole && quoteOrder(catalogue, purchase)
  if (!quote || 'refusal' in quote || draft.neededBy) return review()
  const expectedDueAt = usualDate({ ...draft, terms: quote.terms }).toJSON()
  const request = { ...orderRequestOf(draft, deviceTimeZone()), ...purchase, expectedDueAt }
  await goToPayment('/api/create-checkout', request).then(mustLeave, (error: unknown) => {
    if (!isRefusal(error, 'date_changed')) throw error
    review()
  })
}

/** Pays the order that was left. If that is gone, the draft makes a new one. */
export async function retryPayment(): Promise<void> {
  const order = linkedOrder()
  if (!order) return retryFromDraft()
  await payOrder(order.id, { key: order.key }).then(mustLeave, (error: unknown) => {
    if (!isRefusal(error, 'order_closed')) throw error
    return retryFromDraft(order.id)
  })
}

/** Discards the order and its draft. A draft for another song is not this page's to erase. */
export async function giveUp(seen?: { edited: false }): Promise<void> {
  const order = linkedOrder()
  try {
    const draft = await openDraft()
    const cancelled =
      order &&
      (await http.post<MoneyResponse>(`${order.path}/cancel`, {
        key: order.key,
        unpaidOnly: true,
        seen,
      }))
    await discardDraft(cancelled ? (cancelled.draftId ?? order.id) : draft?.id)
  } catch (error) {
    if (!isRefusal(error, 'already_paid')) throw error
    toast((error as HttpError).message, { tone: 'warning', afterNavigation: true })
  }
  location.assign('/')
}
