import { and, eq, isNotNull, ne, type SQL } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import { orders } from '../../../db-schema.ts'
import type { ExampleOrder } from '../../../domain/desks/morning.ts'
import { EXAMPLE_TOKEN } from '../../../domain/giving/gift.ts'
import { isDelivered } from '../../../domain/orders/order-moves.ts'
import { Refusal } from '../../../http/refusal.ts'
import type { Order } from '../../../payload-types.ts'
import { actorFor } from '../../orders/record/order-access.ts'
import { addToHistory } from '../../orders/record/order-history.ts'
import type { LockedOrder } from '../../orders/record/order-store.ts'
import { raiseContentVersion } from '../../platform/publishing/content-version.ts'
import { changeGift, giftAt, isLocked, readGift } from './gift-store.ts'
import { gifts } from './gifts-table.ts'

/** Why this gift cannot be the shop's example, if it cannot. */
export function whyNoExample(order: Order, isOpen: boolean): string | null {
  if (order.theme.quiet) return 'A memorial song cannot be the example.'
  if (!isDelivered(order)) return 'This order has no delivered song.'
  return isOpen ? null : 'Only a gift page that is open can be the example.'
}

async function requireFit(req: PayloadRequest, order: LockedOrder): Promise<void> {
  const gift = await readGift(req, order)
  const reason = whyNoExample(order, Boolean(gift?.token && !isLocked(gift)))
  if (reason) throw new Refusal(409, reason)
}

/** Takes the matching gifts off the home page, and withdraws the question about them. */
export async function endExamples(req: PayloadRequest, where: SQL): Promise<void> {
  const ended = await database(req)
    .update(gifts)
    .set({ example: null })
    .where(and(where, isNotNull(gifts.example)))
    .returning({ orderId: gifts.orderId })
  if (ended.length > 0) await raiseContentVersion(req)
}

export function endExample(req: PayloadRequest, order: LockedOrder): Promise<void> {
  return endExamples(req, eq(gifts.orderId, order.id))
}

/** Staff can only ask: nothing becomes public before the customer's own yes. */
export async function askForExample(req: PayloadRequest, order: LockedOrder): Promise<void> {
  await requireFit(req, order)
  if (!(await readGift(req, order))?.example) await changeGift(req, order, { example: 'asked' })
}

/** It takes the place of the shop's earlier example. */
async function showAsExample(req: PayloadRequest, order: LockedOrder): Promise<void> {
  await requireFit(req, order)
  // This holds a row until the commit, so of two at once the second sees the first.
  await raiseContentVersion(req)
  await endExamples(req, and(eq(gifts.example, 'shown'), ne(gifts.orderId, order.id)) as SQL)
  await changeGift(req, order, { example: 'shown' })
}

/** An admin can withdraw it for the customer, but only the customer can give it. */
export async function setExampleConsent(
  req: PayloadRequest,
  order: LockedOrder,
  { consent }: { consent: boolean },
): Promise<void> {
  if (consent && order.user !== req.user?.id)
    throw new Refusal(403, 'Only the customer can allow their gift page to be the example.')
  const example = (await readGift(req, order))?.example
  if (consent && !example)
    throw new Refusal(409, 'We are not asking to show this page, so it stays private.')
  if (consent !== (example === 'shown')) {
    await addToHistory(req, order, {
      type: 'sample-consent',
      summary: `Consent to show the gift page as the example ${consent ? 'given' : 'withdrawn'}`,
      actor: actorFor(req, order),
    })
  }
  await (consent ? showAsExample(req, order) : endExample(req, order))
}

/** The one that is shown comes first. */
export async function exampleOrders(req: PayloadRequest): Promise<ExampleOrder[]> {
  const rows = await database(req)
    .select({ id: orders.id, number: orders.number, example: gifts.example })
    .from(gifts)
    .innerJoin(orders, eq(orders.id, gifts.orderId))
    .where(isNotNull(gifts.example))
    .orderBy(ne(gifts.example, 'shown'), orders.createdAt)
  return rows.map(({ id, number, example }) => ({ id, number, isShown: example === 'shown' }))
}

/** For the home page's link. */
export async function examplePath(req: PayloadRequest): Promise<string | null> {
  return (await giftAt(req, EXAMPLE_TOKEN)) ? `/song/${EXAMPLE_TOKEN}` : null
}
