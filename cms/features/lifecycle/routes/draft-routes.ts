import { and, eq, isNull } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { loggedIn } from '../../../access/rules.ts'
import { orders } from '../../../db-schema.ts'
import { workingTitle } from '../../../domain/making/song-title.ts'
import {
  type Draft,
  draftSchema,
  hasWords,
  type UnfinishedSong,
} from '../../../domain/orders/draft.ts'
import { currentUser, endpoint, routeId } from '../../../http/endpoint.ts'
import {
  currentDraft,
  dropDraft,
  findDraft,
  readDrafts,
} from '../../accounts/drafts/draft-store.ts'
import { draftFromOrder, draftIdOf } from '../../accounts/drafts/ordered-drafts.ts'
import { saveDraft } from '../../accounts/drafts/save-draft.ts'
import { findOrders } from '../../orders/record/order-store.ts'
import { quietOccasions } from '../../site/song-options/option-rows.ts'
import { discardDraft } from '../discard-draft.ts'
import { editDraft } from '../edit-draft.ts'
import { unpaidOrdersOf } from '../unpaid-orders.ts'

const rateLimit = { name: 'save-draft', max: 600, minutes: 10 }

function titleOf({ occasion, recipientName }: Draft, quiet: string[]): string {
  if (!recipientName.trim()) return 'A song without a name yet'
  return workingTitle({ theme: { quiet: quiet.includes(occasion ?? '') }, recipientName })
}

/** Every unpaid order, and every draft with a name or words in it. The newest edit comes first. */
async function listUnfinished(req: PayloadRequest, userId: string): Promise<UnfinishedSong[]> {
  const stored = await readDrafts(req, userId)
  const unpaid = await findOrders(req, and(eq(orders.user, userId), eq(orders.status, 'pending')))
  const quiet = await quietOccasions(req)
  const unstored = unpaid.filter((order) => !stored.some(({ id }) => id === draftIdOf(order)))
  return [...stored, ...unstored.map(draftFromOrder)]
    .flatMap((draft) => {
      const order = unpaid.find((each) => draftIdOf(each) === draft.id)
      if (!order && !hasWords(draft) && !draft.recipientName.trim()) return []
      const unpaidOrder = order ? { id: order.id, number: order.number } : null
      return { id: draft.id, title: titleOf(draft, quiet), editedAt: draft.editedAt, unpaidOrder }
    })
    .sort((one, other) => other.editedAt - one.editedAt)
}

/** `id` is a draft's, or that of an order that was made from it and never paid. */
async function openDraft(req: PayloadRequest, userId: string, id: string): Promise<Draft | null> {
  const named = and(eq(orders.user, userId), eq(orders.id, id), isNull(orders.paidAt))
  const [order] = await findOrders(req, named)
  const draftId = order ? draftIdOf(order) : id
  const kept = await findDraft(req, userId, draftId)
  if (kept) return kept.draft
  const [unpaid] = await unpaidOrdersOf(req, userId, draftId)
  return unpaid ? (await saveDraft(req, userId, draftFromOrder(unpaid))).draft : null
}

export const draftRoutes = [
  endpoint({
    method: 'get',
    path: '/drafts',
    access: loggedIn,
    handle: async ({ req }) => ({ drafts: await listUnfinished(req, currentUser(req).id) }),
  }),
  endpoint({
    method: 'post',
    path: '/drafts',
    access: loggedIn,
    rateLimit,
    body: draftSchema,
    handle: ({ req, body }) => editDraft(req, body),
  }),
  endpoint({
    method: 'get',
    path: '/drafts/:id',
    access: loggedIn,
    handle: async ({ req }) => ({ draft: await openDraft(req, currentUser(req).id, routeId(req)) }),
  }),
  endpoint({
    method: 'delete',
    path: '/drafts/:id',
    access: loggedIn,
    rateLimit,
    async handle({ req }) {
      await discardDraft(req, currentUser(req).id, routeId(req))
      return { draft: null }
    },
  }),

  // These three serve callers that know of one draft only.
  endpoint({
    method: 'get',
    path: '/draft',
    access: loggedIn,
    handle: async ({ req }) => ({ draft: await currentDraft(req, currentUser(req).id) }),
  }),
  endpoint({
    method: 'post',
    path: '/draft',
    access: loggedIn,
    rateLimit,
    body: draftSchema,
    async handle({ req, body }) {
      await editDraft(req, body)
      return { draft: await currentDraft(req, currentUser(req).id) }
    },
  }),
  endpoint({
    method: 'delete',
    path: '/draft',
    access: loggedIn,
    async handle({ req }) {
      const { id: userId } = currentUser(req)
      const draft = await currentDraft(req, userId)
      if (draft) await dropDraft(req, userId, draft.id)
      return { draft: null }
    },
  }),
]
