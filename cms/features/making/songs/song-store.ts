import { sql } from '@payloadcms/db-postgres'
import type { PayloadRequest } from 'payload'
import { database, findAll } from '../../../adapters/database.ts'
import type { SongKind } from '../../../domain/making/song-states.ts'
import { idOf } from '../../../domain/values/id-of.ts'
import { Refusal } from '../../../http/refusal.ts'
import type { Order, Song } from '../../../payload-types.ts'

export async function readSong(req: PayloadRequest, id: string): Promise<Song> {
  const where = { id: { equals: id } }
  const song = await req.payload.db.findOne<Song>({ collection: 'songs', where, req })
  if (!song) throw new Refusal(404, 'Song not found')
  return song
}

/** The newest delivered version, if there is one. */
export async function currentSong(req: PayloadRequest, order: Order): Promise<Song | null> {
  return order.song ? readSong(req, idOf(order.song)) : null
}

/** Every file that was uploaded for the order, oldest first. */
export async function songsOf(req: PayloadRequest, order: Pick<Order, 'id'>): Promise<Song[]> {
  return findAll(req, 'songs', { order: { equals: order.id } })
}

/** Call it while the song's order is locked. */
export async function markSong(
  req: PayloadRequest,
  id: string,
  changes: Pick<Song, 'state' | 'note' | 'deliveredAt'>,
): Promise<void> {
  const data = { ...changes, updatedAt: new Date().toISOString() }
  await req.payload.db.updateOne({ collection: 'songs', id, data, returning: false, req })
}

/** What nobody needs to check any more: all of it, or what a newer file of its kind overtakes. */
export async function dropWaitingFiles(
  req: PayloadRequest,
  order: Order,
  newer?: { id: string; kind: SongKind },
): Promise<void> {
  await database(req).execute(sql`
    update songs set state = 'replaced', updated_at = now()
    where order_id = ${order.id} and state = 'waiting'
    ${newer ? sql`and kind = ${newer.kind} and id <> ${newer.id}` : sql``}`)
}
