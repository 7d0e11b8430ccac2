import { and, eq } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { orders } from '../../db-schema.ts'
import { tidyCode } from '../../domain/catalogue/discount-code.ts'
import { orderRequestOf } from '../../domain/orders/draft-request.ts'
import { askedDate } from '../../domain/orders/no-hurry.ts'
import { type OrderRequest, orderRequestSchema } from '../../domain/orders/order-request.ts'
import { saleOf } from '../../domain/orders/sale.ts'
import { idOf } from '../../domain/values/id-of.ts'
import type { Order } from '../../payload-types.ts'
import { findDraft } from '../accounts/drafts/draft-store.ts'
import { draftIdOf, isOrderOfDraft } from '../accounts/drafts/ordered-drafts.ts'
import { asksTheSame } from '../making/dates/song-sought.ts'
import { briefFields, hashChoices } from '../orders/record/create-order.ts'
import { findOrders, NO_HOLD } from '../orders/record/order-store.ts'
import { discountIfEdited } from '../payments/discounts/claim-discount.ts'
import { readRates } from '../site/artists/rates.ts'
import { timeZoneOf } from '../orders/record/order-time-zone.ts'
import { currentCatalogue } from '../site/catalogue/current-catalogue.ts'

export function unpaidOrdersOf(
  req: PayloadRequest,
  userId: string,
  draftId: string,
): Promise<Order[]> {
  return findOrders(req, and(isOrderOfDraft(userId, draftId), eq(orders.status, 'pending')))
}

/**
 * What the customer has made of an unpaid order since placing it: null if nothing, and `unfinished`
 * if their draft cannot be ordered as it stands.
 */
export async function editsOf(
  req: PayloadRequest,
  order: Order,
): Promise<OrderRequest | 'unfinished' | null> {
  const userId = idOf(order.user)
  if (order.status !== 'pending' || !userId) return null
  const kept = await findDraft(req, userId, draftIdOf(order))
  if (!kept || kept.changedAt <= new Date(order.createdAt)) return null
  const { draft } = kept
  const { data: request } = orderRequestSchema.safeParse({
    ...orderRequestOf(draft, order.timeZone),
    package: draft.package ?? order.package,
    addOns: draft.addOns,
  })
  if (!request) return 'unfinished'
  return hashChoices(request, order.theme) === order.choicesHash ? null : request
}

/** For showing: an unpaid order with the words and the price that Pay Now would order. */
export async function asLastWritten(req: PayloadRequest, order: Order): Promise<Order> {
  const edits = await editsOf(req, order)
  if (!edits || edits === 'unfinished') return order
  const sale = saleOf(
    await currentCatalogue(req),
    edits,
    await readRates(req, edits.orderDetails.artistId),
  )
  if ('refusal' in sale) return order
  const { lines, terms, total: totalPrice, soldAs } = sale
  // Another code is looked up only on the way to pay, where guessing is limited.
  const own = order.appliedDiscount
  const keepsCode = own?.code === tidyCode(edits.discountCode ?? '')
  const edited = {
    ...order,
    ...briefFields(edits.orderDetails, soldAs.theme),
    ...soldAs,
    lines,
    terms,
    totalPrice,
    appliedDiscount: own && keepsCode ? await discountIfEdited(req, own, sale) : null,
  }
  if (asksTheSame(order, edited)) return edited
  const asked = askedDate(edited, await timeZoneOf(req, edited))
  return { ...edited, ...NO_HOLD, promisedAt: asked?.toISOString() ?? null }
}

/** Whether the customer's draft holds more than this order, which may have been replaced or have expired. */
export async function hasNewerDraft(req: PayloadRequest, order: Order): Promise<boolean> {
  const userId = idOf(order.user)
  if (order.status === 'pending' || !userId) return Boolean(await editsOf(req, order))
  return Boolean(await findDraft(req, userId, draftIdOf(order)))
}
