import * as z from 'zod/mini'
import { admins, adminsAndArtists } from '../../../access/rules.ts'
import { acceptanceSchema, NOBODY, refusalSchema } from '../../../domain/making/offer.ts'
import { endpoint, routeId } from '../../../http/endpoint.ts'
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
    body: acceptanceSchema,
    handle: ({ req: outer, body }) =>
      withLockedOrder(outer, routeId(outer), async (req, order) => {
        const { status } = await acceptOffer(req, order, makerOf(req, order), body.greeting)
        return { success: true, status }
      }),
  }),

  endpoint({
    method: 'post',
    path: '/orders/:id/start',
    access: admins,
    async handle({ req }) {
      const { status } = await withLockedOrder(req, routeId(req), startWork)
      return { success: true, status }
    },
  }),

  endpoint({
    method: 'post',
    path: '/orders/:id/decline',
    access: adminsAndArtists,
    rateLimit,
    body: refusalSchema,
    async handle({ req: outer, body }) {
      await withLockedOrder(outer, routeId(outer), (req, order) =>
        declineOrder(req, order, makerOf(req, order), body.reason),
      )
      return { success: true }
    },
  }),

  endpoint({
    method: 'post',
    path: '/orders/:id/assign',
    access: admins,
    body: z.object({
      artistId: z.union([z.guid(), z.literal(NOBODY)], 'Please choose an artist'),
    }),
    async handle({ req: outer, body }) {
      const artistId = body.artistId === NOBODY ? null : body.artistId.toLowerCase()
      await withLockedOrder(outer, routeId(outer), (req, order) =>
        assignOrder(req, order, artistId),
      )
      return { success: true }
    },
  }),
]
