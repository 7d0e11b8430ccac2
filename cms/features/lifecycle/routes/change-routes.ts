import * as z from 'zod/mini'
import { fullyLoggedIn, loggedIn, supportDesk } from '../../../access/rules.ts'
import { correctionSchema } from '../../../domain/brief/brief-correction.ts'
import { shipmentSchema } from '../../../domain/making/parcel.ts'
import { revisionRequestSchema } from '../../../domain/making/revisions.ts'
import { detailsSchema } from '../../../domain/orders/order-details.ts'
import { seenSchema } from '../../../domain/values/seen.ts'
import { currentUser, endpoint, routeId } from '../../../http/endpoint.ts'
import { readExtras } from '../../making/brief/read-extras.ts'
import { actorFor } from '../../orders/record/order-access.ts'
import { readOrder } from '../../orders/record/order-store.ts'
import { changeDetails } from '../change-details.ts'
import { correctBrief } from '../correct-brief.ts'
import { owedToAccount } from '../delete-account.ts'
import { requestRevision } from '../revise.ts'
import { shipParcel } from '../ship.ts'

/** What is changed or added after the order was placed. */
export const changeRoutes = [
  endpoint({
    method: 'get',
    path: '/users/still-owed',
    access: fullyLoggedIn,
    handle: async ({ req }) => ({ owed: await owedToAccount(req, currentUser(req).id) }),
  }),
  endpoint({
    method: 'post',
    path: '/orders/:id/brief',
    access: loggedIn,
    rateLimit: { name: 'correct-brief', max: 10, minutes: 60 },
    body: correctionSchema,
    handle: async ({ req, body }) => readExtras(req, await correctBrief(req, routeId(req), body)),
  }),

  endpoint({
    method: 'post',
    path: '/orders/:id/details',
    access: loggedIn,
    rateLimit: { name: 'change-details', max: 30, minutes: 10 },
    body: detailsSchema,
    handle: ({ req, body }) => changeDetails(req, routeId(req), body),
  }),

  endpoint({
    method: 'post',
    path: '/orders/:id/revisions',
    access: loggedIn,
    rateLimit: { name: 'revision', max: 30, minutes: 10 },
    body: z.extend(revisionRequestSchema, { seen: seenSchema }),
    async handle({ req, body }) {
      const order = await readOrder(req, routeId(req))
      const actor = actorFor(req, order)
      const free = actor === 'admin' && body.free
      const { status, dueAt } = await requestRevision(req, order.id, { ...body, actor, free })
      return { success: true, status, dueAt }
    },
  }),

  endpoint({
    method: 'post',
    path: '/orders/:id/ship',
    access: supportDesk,
    body: z.extend(shipmentSchema, { seen: seenSchema }),
    async handle({ req, body: { carrier, trackingNumber, seen } }) {
      await shipParcel(req, routeId(req), { carrier, trackingNumber: trackingNumber || null }, seen)
      return { success: true }
    },
  }),
]
