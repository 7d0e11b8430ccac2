import { http, HttpError } from '../../../cms/browser/http.ts'
import type { Catalogue } from '../../../cms/domain/catalogue/catalogue.ts'
import type { MoneyResponse } from '../../../cms/domain/payments/payment-responses.ts'
import { toast } from '../../client/toast.ts'
import { discardDraft, openDraft } from '../order-builder/draft-store.ts'
import { orderRequestOf, purchaseOf, reachable } from '../order-builder/gating.ts'
import { goToPayment } from '../orders/go-to-payment.ts'

/** The order that Stripe's back link names, with the key that stands in for a login. */
export function linkedOrder(): { id: string; path: string; key: string | null } | null {
  const query = new URLSearchParams(location.search)
  const id = query.get('order') ?? ''
  return /^[\da-f-]{36}$/.test(id) ? { id, path: `/api/orders/${id}`, key: query.get('key') } : null
}

function isRefusal(error: unknown, code: string): boolean {
  return error instanceof HttpError && (error.status === 404 || error.problems[0]?.code === code)
}

async function payOrFail(path: string, body: object): Promise<void> {
  if (!(await goToPayment(path, body))) throw new Error('The response named no checkout')
}

async function retryFromDraft(): Promise<void> {
  const draft = await openDraft()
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
  if (!isWhole) return location.assign('/order-builder#review')
  await payOrFail('/api/create-checkout', { ...orderRequestOf(draft), ...purchase })
}

/** Pays the order that was left. If that is gone, the draft makes a new one. */
export async function retryPayment(): Promise<void> {
  const order = linkedOrder()
  if (!order) return retryFromDraft()
  await payOrFail(`${order.path}/checkout`, { key: order.key }).catch((error: unknown) => {
    if (!isRefusal(error, 'order_closed')) throw error
    return retryFromDraft()
  })
}

/** Discards the order and its draft. A draft for another song is not this page's to erase. */
export async function giveUp(): Promise<void> {
  const order = linkedOrder()
  try {
    const cancelled =
      order &&
      (await http.post<MoneyResponse>(`${order.path}/cancel`, { key: order.key, unpaidOnly: true }))
    const draft = await openDraft()
    if (draft && (!cancelled || cancelled.draftId === draft.id)) await discardDraft()
  } catch (error) {
    if (!isRefusal(error, 'already_paid')) throw error
    toast((error as HttpError).message, { tone: 'warning', afterNavigation: true })
  }
  location.assign('/')
}
