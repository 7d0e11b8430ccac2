import { isDeepStrictEqual } from 'node:util'
import type { PayloadRequest } from 'payload'
import { isAnotherSong } from '../../domain/orders/another-song.ts'
import type { OrderRequest } from '../../domain/orders/order-request.ts'
import type { Sale } from '../../domain/orders/sale.ts'
import { idOf } from '../../domain/values/id-of.ts'
import { inTransaction } from '../../http/transaction.ts'
import type { Order } from '../../payload-types.ts'
import { draftIdOf, isOrderOfDraft } from '../accounts/drafts/ordered-drafts.ts'
import { holdPlace } from '../making/dates/hold-place.ts'
import { briefFields, createOrder, hashChoices } from '../orders/record/create-order.ts'
import {
  changeOrder,
  findOrders,
  lockOrdering,
  NO_HOLD,
  unpaidOrdersFor,
  withLockedOrder,
} from '../orders/record/order-store.ts'
import { cancelOrder } from './cancel.ts'
import { makeSureUnpaid } from './stripe/close-checkouts.ts'

/** A pending order must also have today's prices and names. A paid one is never sold again for new ones. */
function isSameOrder(order: Order, request: OrderRequest, sale: Sale): boolean {
  if (order.choicesHash !== hashChoices(request, order.theme)) return false
  const { theme, genreName, moodName } = order
  const sold = [
    order.lines,
    order.terms,
    order.currency,
    order.appliedDiscount,
    { theme, genreName, moodName },
  ]
  const today = [sale.lines, sale.terms, sale.currency, sale.discount ?? null, sale.soldAs]
  return order.status !== 'pending' || isDeepStrictEqual(sold, today)
}

/** The customer's orders that this request may repeat: pending ones, and those from the same draft. */
async function earlierOrders(
  req: PayloadRequest,
  user: string,
  { draftId, orderDetails }: OrderRequest,
): Promise<Order[]> {
  const pending = await unpaidOrdersFor(req, user, orderDetails.recipientName)
  const sameDraft = draftId ? await findOrders(req, isOrderOfDraft(user, draftId)) : []
  const others = sameDraft.filter(({ id }) => !pending.some((order) => order.id === id))
  return [...others.filter(({ status }) => status !== 'cancelled'), ...pending]
}

/** The order that this very request has already been paid for, whose code may by now be used up. */
export async function paidRepeat(
  req: PayloadRequest,
  userId: string,
  request: OrderRequest,
  sale: Sale,
): Promise<Order | undefined> {
  const earlier = await earlierOrders(req, userId, request)
  return earlier.find((order) => order.status !== 'pending' && isSameOrder(order, request, sale))
}

/** Its draft has become another song. From now on the order is a draft of its own, and keeps its story. */
function partFromDraft(outer: PayloadRequest, { id }: Order): Promise<void> {
  return withLockedOrder(outer, id, async (req, order) => {
    if (order.status === 'pending') await changeOrder(req, order, { draftId: crypto.randomUUID() })
  })
}

/** The customer goes to pay once more. Their place is kept if they still have it, else found anew. */
export function holdAgain(
  outer: PayloadRequest,
  { id, user }: Order,
  shownDate?: string,
): Promise<void> {
  const userId = idOf(user)
  return inTransaction(outer, async (req) => {
    if (!userId) return
    await lockOrdering(req, userId)
    await withLockedOrder(req, id, async (_, order) => {
      if (order.status !== 'pending') return
      await changeOrder(req, order, await holdPlace(req, { id: userId, order }, order, shownDate))
    })
  })
}

/** For a checkout that was refused after its order had been saved. */
export function releasePlace(outer: PayloadRequest, { id }: Order): Promise<void> {
  return withLockedOrder(outer, id, async (req, order) => {
    await changeOrder(req, order, NO_HOLD)
  })
}

/** Saves the order with its date and its place, or finds it if this is a repeat. An edited draft replaces its pending order. */
export async function placeOrder(
  outer: PayloadRequest,
  userId: string,
  request: OrderRequest,
  sale: Sale,
): Promise<Order> {
  const isOutdated = (order: Order): boolean =>
    order.status === 'pending' &&
    draftIdOf(order) === request.draftId?.toLowerCase() &&
    !isSameOrder(order, request, sale)

  // Stripe is asked first, because an order that has just been paid must not be replaced.
  const outdated = request.draftId
    ? (await earlierOrders(outer, userId, request)).filter(isOutdated)
    : []
  for (const order of outdated) {
    if (isAnotherSong(order, request.orderDetails)) await partFromDraft(outer, order)
    else await makeSureUnpaid(outer, order)
  }

  return inTransaction(outer, async (req) => {
    await lockOrdering(req, userId)
    const earlier = await earlierOrders(req, userId, request)
    for (const { id } of earlier.filter(isOutdated)) {
      await withLockedOrder(req, id, async (_, order) => {
        if (isOutdated(order))
          await cancelOrder(req, order, { actor: 'shop', summary: 'Replaced by an edited order' })
      })
    }
    const repeated = earlier.find((order) => isSameOrder(order, request, sale))
    if (repeated) {
      await holdAgain(req, repeated, request.expectedDueAt)
      return repeated
    }
    const buyer = { id: userId, order: earlier.find(isOutdated) }
    const song = { ...briefFields(request.orderDetails, sale.soldAs.theme), terms: sale.terms }
    const hold = await holdPlace(req, buyer, song, request.expectedDueAt)
    const source = buyer.order?.source ?? request.source
    return createOrder(req, userId, { ...request, source }, sale, hold)
  })
}
