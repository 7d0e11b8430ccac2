import { admins, loggedIn } from '../../access/rules.ts'
import { idOf } from '../../domain/id-of.ts'
import type { LyricSheet } from '../../domain/lyric-sheet.ts'
import { shipmentSchema } from '../../domain/parcel.ts'
import { workingTitle } from '../../domain/song-title.ts'
import { endpoint, routeId } from '../../http/endpoint.ts'
import type { Feature } from '../../http/feature.ts'
import { readOrder } from '../orders/order-store.ts'
import { deliveredSong } from '../songs/send-song.ts'
import { parcels } from './parcel-store.ts'
import { shipParcel } from './ship-parcel.ts'

/** The CD and the framed print, which travel together. */
export const parcelsFeature: Feature = {
  tables: { parcels },
  endpoints: [
    endpoint({
      method: 'post',
      path: '/orders/:id/ship',
      access: admins,
      body: shipmentSchema,
      async handle({ req, body: { carrier, trackingNumber } }) {
        await shipParcel(req, routeId(req), { carrier, trackingNumber: trackingNumber || null })
        return { success: true }
      },
    }),
    endpoint({
      method: 'get',
      path: '/orders/:id/lyric-sheet',
      access: loggedIn,
      async handle({ req }): Promise<LyricSheet> {
        const song = await deliveredSong(req, routeId(req))
        const order = await readOrder(req, routeId(req))
        const id = idOf(order.artist)
        const artist = id
          ? await req.payload.findByID({ collection: 'artists', id, select: { name: true }, req })
          : null
        return {
          songId: song.id,
          title: song.title || workingTitle(order),
          lyrics: song.lyrics || null,
          occasion: order.occasion,
          recipientName: order.recipientName,
          artistName: artist?.name ?? null,
        }
      },
    }),
  ],
}
