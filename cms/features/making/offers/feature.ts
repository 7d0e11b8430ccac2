import type { PayloadRequest } from 'payload'
import * as z from 'zod/mini'
import { admins, adminsAndArtists } from '../../../access/rules.ts'
import { acceptanceSchema, NOBODY, refusalSchema } from '../../../domain/making/offer.ts'
import { OPEN_STATUSES } from '../../../domain/orders/order-moves.ts'
import { endpoint, routeId } from '../../../http/endpoint.ts'
import type { Feature } from '../../../http/feature.ts'
import { Refusal } from '../../../http/refusal.ts'
import type { Order } from '../../../payload-types.ts'
import { acceptOffer } from '../../lifecycle/accept.ts'
import { assign, expireOffer, passOn } from '../../lifecycle/change-artist.ts'
import { makerOf, withLockedOrder } from '../../orders/record/order-store.ts'
import { Offers } from './offers.ts'

const rateLimit = { name: 'answer-offer', max: 120, minutes: 10 }

async function giveUp(req: PayloadRequest, order: Order, reason?: string | null): Promise<void> {
  const actor = makerOf(req, order)
  if (!order.artist || !OPEN_STATUSES.includes(order.status))
    throw new Refusal(409, 'This order is not waiting for an artist to make its song.')
  await passOn(req, order, order.acceptedAt ? 'handed_back' : 'declined', { actor, note: reason })
}

/** Who makes the song. An admin can answer for the artist. */
export const offersFeature: Feature = {
  collections: [Offers],
  jobs: [expireOffer],
  endpoints: [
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
    // After accepting, this hands the order back.
    endpoint({
      method: 'post',
      path: '/orders/:id/decline',
      access: adminsAndArtists,
      rateLimit,
      body: refusalSchema,
      async handle({ req: outer, body }) {
        await withLockedOrder(outer, routeId(outer), (req, order) =>
          giveUp(req, order, body.reason),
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
        await withLockedOrder(outer, routeId(outer), (req, order) => assign(req, order, artistId))
        return { success: true }
      },
    }),
  ],
}
