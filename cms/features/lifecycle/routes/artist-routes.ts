import * as z from 'zod/mini'
import { admins, adminsAndArtists } from '../../../access/rules.ts'
import { acceptanceSchema, NOBODY, refusalSchema } from '../../../domain/making/offer.ts'
import { seenSchema } from '../../../domain/values/seen.ts'
import { endpoint, routeId } from '../../../http/endpoint.ts'
import { refuseStaleAction } from '../../making/order-facts/refuse-stale-action.ts'
import { makerOf } from '../../orders/record/order-access.ts'
import { withLockedOrder } from '../../orders/record/order-store.ts'
import { acceptOffer, startWork } from '../accept.ts'
import { assignOrder } from '../assign.ts'
import { declineOrder } from '../decline.ts'

const rateLimit = { name: 'answer-offer', max: 120, minutes: 10 }

/** Who makes the song. An admin can answer for the artist. */
export const artistRoutes = [
  endpoint({
    method: 'post',
    path: '/orders/:id/accept',
    access: adminsAndArtists,
    rateLimit,
    body: z.extend(acceptanceSchema, { seen: seenSchema }),
    handle: ({ req: outer, body }) =>
      withLockedOrder(outer, routeId(outer), async (req, order) => {
        const maker = makerOf(req, order)
        await refuseStaleAction(req, order, 'accept', body.seen)
        const { status } = await acceptOffer(req, order, maker, body.greeting)
        return { success: true, status }
      }),
  }),

  endpoint({
    method: 'post',
    path: '/orders/:id/start',
    access: admins,
    body: z.object({ seen: seenSchema }),
    handle: ({ req: outer, body }) =>
      withLockedOrder(outer, routeId(outer), async (req, order) => {
        await refuseStaleAction(req, order, 'start', body.seen)
        return { success: true, status: (await startWork(req, order)).status }
      }),
  }),

  endpoint({
    method: 'post',
    path: '/orders/:id/decline',
    access: adminsAndArtists,
    rateLimit,
    body: z.extend(refusalSchema, { seen: seenSchema }),
    async handle({ req: outer, body }) {
      await withLockedOrder(outer, routeId(outer), async (req, order) => {
        const maker = makerOf(req, order)
        if (maker === 'admin') await refuseStaleAction(req, order, 'changeArtist', body.seen)
        await declineOrder(req, order, maker, body.reason)
      })
      return { success: true }
    },
  }),

  endpoint({
    method: 'post',
    path: '/orders/:id/assign',
    access: admins,
    body: z.object({
      artistId: z.union([z.guid(), z.literal(NOBODY)], 'Please choose an artist'),
      seen: seenSchema,
    }),
    async handle({ req: outer, body }) {
      const artistId = body.artistId === NOBODY ? null : body.artistId.toLowerCase()
      await withLockedOrder(outer, routeId(outer), async (req, order) => {
        await refuseStaleAction(req, order, 'changeArtist', body.seen)
        await assignOrder(req, order, artistId)
      })
      return { success: true }
    },
  }),
]
