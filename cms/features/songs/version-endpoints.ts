import type { PayloadRequest } from 'payload'
import * as z from 'zod/mini'
import { admins, loggedIn } from '../../access/rules.ts'
import { idOf } from '../../domain/id-of.ts'
import { isDelivered } from '../../domain/order-moves.ts'
import { NOTE_MAX } from '../../domain/song-states.ts'
import { labelledText } from '../../domain/text.ts'
import { endpoint, routeId } from '../../http/endpoint.ts'
import { Refusal } from '../../http/refusal.ts'
import type { Song } from '../../payload-types.ts'
import { partyTo, readOrder } from '../orders/order-store.ts'
import { releaseSong, sendSongBack } from './check-song.ts'
import { downloadQuery, sendSong } from './send-song.ts'
import { readSong } from './song-store.ts'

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
      await releaseSong(req, routeId(req))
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
