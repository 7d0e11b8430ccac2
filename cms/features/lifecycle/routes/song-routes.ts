import type { PayloadRequest } from 'payload'
import * as z from 'zod/mini'
import { admins, loggedIn } from '../../../access/rules.ts'
import { NOTE_MAX } from '../../../domain/making/song-states.ts'
import { isDelivered } from '../../../domain/orders/order-moves.ts'
import { idOf } from '../../../domain/values/id-of.ts'
import { labelledText } from '../../../domain/values/text.ts'
import { endpoint, routeId } from '../../../http/endpoint.ts'
import { Refusal } from '../../../http/refusal.ts'
import type { Song } from '../../../payload-types.ts'
import { downloadQuery, sendSong } from '../../giving/downloads/send-song.ts'
import { readSong } from '../../making/songs/song-store.ts'
import { partyTo, readOrder } from '../../orders/record/order-store.ts'
import { approveSong, sendSongBack } from '../check-song.ts'

/** The customer hears what was delivered; the artist that, and their own uploads. */
async function audibleSong(req: PayloadRequest): Promise<Song> {
  const song = await readSong(req, routeId(req))
  const order = await readOrder(req, idOf(song.order))
  const party = partyTo(req, order)
  const delivered = song.state === 'delivered' && isDelivered(order)
  const own = party === 'artist' && idOf(song.artist) === idOf(order.artist)
  if (party === 'admin' || delivered || own) return song
  throw new Refusal(404, 'Song not found')
}

/** For one file of an order, be it its current song or not. */
export const versionEndpoints = [
  endpoint({
    method: 'get',
    path: '/songs/:id/download',
    access: loggedIn,
    query: downloadQuery,
    handle: async ({ req, query: { format, play } }) =>
      sendSong(req, await audibleSong(req), {
        format,
        disposition: play ? 'inline' : 'attachment',
      }),
  }),
  endpoint({
    method: 'post',
    path: '/songs/:id/release',
    access: admins,
    async handle({ req }) {
      await approveSong(req, routeId(req))
      return { success: true }
    },
  }),
  endpoint({
    method: 'post',
    path: '/songs/:id/send-back',
    access: admins,
    body: z.object({
      note: labelledText('The note', NOTE_MAX, 'Please tell the artist what to change'),
    }),
    async handle({ req, body }) {
      await sendSongBack(req, routeId(req), body.note)
      return { success: true }
    },
  }),
]
