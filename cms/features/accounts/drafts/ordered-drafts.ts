import { hash } from 'node:crypto'
import { and, eq, isNull, or, type SQL } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { orders } from '../../../db-schema.ts'
import { type Draft, localDraftSchema } from '../../../domain/orders/draft.ts'
import { idOf } from '../../../domain/values/id-of.ts'
import type { Locked } from '../../../http/transaction.ts'
import type { Order } from '../../../payload-types.ts'
import { dropDraft, findDraft, lockDrafts, writeDraft } from './draft-store.ts'

/** An unpaid order is its draft. One that was placed without a draft lends its own id. */
export function draftIdOf(order: Pick<Order, 'id' | 'draftId'>): string {
  return order.draftId?.toLowerCase() ?? order.id
}

/** The same as a condition on orders. */
export function isOrderOfDraft(userId: string, id: string): SQL | undefined {
  const withoutDraft = and(eq(orders.id, id), isNull(orders.draftId))
  return and(eq(orders.user, userId), or(eq(orders.draftId, id), withoutDraft))
}

/** The draft of an order for which none is stored. */
export function draftFromOrder(order: Order): Draft {
  const given = Object.entries(order).filter(([, value]) => value !== null)
  return localDraftSchema.parse({
    ...Object.fromEntries(given),
    id: draftIdOf(order),
    userId: idOf(order.user),
    artistId: idOf(order.artist),
    discountCode: order.appliedDiscount?.code,
    step: 'review',
    editedAt: Date.parse(order.createdAt),
  })
}

/** Always the same, so that however many browsers send those words, they make one draft. */
function idAfter(order: Order): string {
  return hash('sha256', order.id).replace(/^(.{8})(.{4})(.{3})(.{3})(.{12}).*/, '$1-$2-4$3-8$4-$5')
}

/** Nothing, unless its words were changed after it was ordered. Those are not in the paid order. */
export function leftAfterPayment(draft: Draft, order: Order): Draft | null {
  const rewritten =
    draft.editedAt > Date.parse(order.createdAt) &&
    (['recipientName', 'story', 'keyMoments'] as const).some(
      (field) => draft[field].trim() !== (order[field] ?? ''),
    )
  // Consent was given for the song that was paid for.
  const unticked = { remindUnfinished: null, remindNextYear: null }
  return rewritten ? { ...draft, ...unticked, id: idAfter(order), orderedAs: order.number } : null
}

/** When an order is paid or discarded. Any other draft of the customer stays. */
export async function dropOrderedDraft(req: PayloadRequest, order: Locked<Order>): Promise<void> {
  const userId = idOf(order.user)
  if (!userId) return
  await lockDrafts(req, userId)
  const kept = await findDraft(req, userId, draftIdOf(order))
  if (!kept) return
  await dropDraft(req, userId, kept.id)
  const left = order.paidAt && leftAfterPayment(kept.draft, order)
  if (left) await writeDraft(req, userId, left, { writer: kept.writer })
}
