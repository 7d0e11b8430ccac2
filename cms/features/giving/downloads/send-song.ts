import path from 'node:path'
import type { PayloadRequest } from 'payload'
import * as z from 'zod/mini'
import { isDelivered } from '../../../domain/orders/order-moves.ts'
import type { Track } from '../../../domain/site/snapshot.ts'
import { idOf } from '../../../domain/values/id-of.ts'
import { Refusal } from '../../../http/refusal.ts'
import { sendFile } from '../../../http/send-file.ts'
import type { Song } from '../../../payload-types.ts'
import { actorFor, readOrder } from '../../orders/record/order-store.ts'
import { songTags } from './song-tags.ts'

export const downloadQuery = z.object({
  format: z._default(z.enum(['mp3', 'original'], 'The format must be mp3 or original.'), 'mp3'),
  play: z.optional(z.string()),
})

/** The order's current song, for its customer or an admin. A cancelled order's is for admins. */
export async function deliveredSong(req: PayloadRequest, orderId: string): Promise<Song> {
  const order = await readOrder(req, orderId)
  const actor = actorFor(req, order)
  const id = idOf(order.song)
  if (!id) throw new Refusal(404, 'This song has not been delivered yet.')
  if (actor !== 'admin' && !isDelivered(order)) {
    throw new Refusal(410, 'This order was cancelled, so its song is no longer available.')
  }
  return req.payload.findByID({ collection: 'songs', id, depth: 0, req })
}

export function songTrack(song: Song): Track {
  return {
    // The song's id makes a player notice a replaced file.
    url: `/api/orders/${idOf(song.order)}/download?play=${song.id}`,
    seconds: song.seconds ?? 0,
    peaks: song.peaks ?? [],
  }
}

/** Where this very file is, whichever song the order has now. */
export function filePath(song: Song): string {
  return `/api/songs/${song.id}/download`
}

export function fileTrack(song: Song): Track {
  return { ...songTrack(song), url: `${filePath(song)}?play=1` }
}

/** The title, without what a file system refuses, and short enough for any of them. */
function fileName(song: Song, storedAs: string): string {
  const title = (song.title ?? '').replace(/[\\/:*?"<>|\s]+/g, ' ').replace(/^[. ]+/, '')
  const kind = song.kind === 'instrumental' ? ' (instrumental)' : ''
  return `${[...title].slice(0, 60).join('').trim() || 'Song'}${kind}${path.extname(storedAs)}`
}

export async function sendSong(
  req: PayloadRequest,
  song: Song,
  { format, disposition }: { format: 'mp3' | 'original'; disposition: 'attachment' | 'inline' },
): Promise<Response> {
  const id = format === 'mp3' ? idOf(song.mp3) : null
  const stored = id ? await req.payload.findByID({ collection: 'song-mp3s', id, req }) : song
  const filename = String(stored.filename)
  const file = { collection: id ? 'song-mp3s' : 'songs', filename }
  const isKeepsake = format === 'mp3' && disposition === 'attachment'
  const opening = isKeepsake ? await songTags(req, song, file) : undefined
  return sendFile(req, file, {
    mimeType: String(stored.mimeType),
    name: fileName(song, filename),
    disposition,
    opening,
  })
}
