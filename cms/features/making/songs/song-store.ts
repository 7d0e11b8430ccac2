import { and, eq, inArray, ne, type SQL } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import { songs } from '../../../db-schema.ts'
import { SONG_STATE_LABELS } from '../../../domain/making/song-states.ts'
import { idOf } from '../../../domain/values/id-of.ts'
import { Refusal } from '../../../http/refusal.ts'
import type { Order, Song } from '../../../payload-types.ts'
import { type LockedOrder, withLockedOrder } from '../../orders/record/order-store.ts'

async function findSongs(req: PayloadRequest, where: SQL): Promise<Song[]> {
  return (await database(req).select().from(songs).where(where).orderBy(songs.createdAt)) as Song[]
}

export async function readSong(req: PayloadRequest, id: string): Promise<Song> {
  const [song] = await findSongs(req, eq(songs.id, id))
  if (!song) throw new Refusal(404, 'Song not found')
  return song
}

export function readSongs(req: PayloadRequest, ids: string[]): Promise<Song[]> {
  return findSongs(req, inArray(songs.id, ids))
}

/** The newest delivered version, if there is one. */
export async function currentSong(req: PayloadRequest, order: Order): Promise<Song | null> {
  return order.song ? readSong(req, idOf(order.song)) : null
}

/** Every file that was uploaded for the order, oldest first. */
export function songsOf(req: PayloadRequest, order: Pick<Order, 'id'>): Promise<Song[]> {
  return findSongs(req, eq(songs.order, order.id))
}

export async function markSong(
  req: PayloadRequest,
  order: LockedOrder,
  id: string,
  changes: Pick<Song, 'state' | 'note' | 'deliveredAt'>,
): Promise<void> {
  await database(req)
    .update(songs)
    .set(changes)
    .where(and(eq(songs.id, id), eq(songs.order, order.id)))
}

export function markSongDelivered(
  req: PayloadRequest,
  order: LockedOrder,
  song: Song,
): Promise<void> {
  return markSong(req, order, song.id, {
    state: 'delivered',
    deliveredAt: new Date().toISOString(),
  })
}

/** What nobody needs to check any more: all of it, or what a newer file of its kind overtakes. */
export async function dropWaitingFiles(
  req: PayloadRequest,
  order: LockedOrder,
  newer?: Song,
): Promise<void> {
  const isOvertaken = newer && and(eq(songs.kind, newer.kind), ne(songs.id, newer.id))
  await database(req)
    .update(songs)
    .set({ state: 'replaced' })
    .where(and(eq(songs.order, order.id), eq(songs.state, 'waiting'), isOvertaken))
}

/** Locks the song's order, and refuses if the song no longer waits for its check by then. */
export async function withWaitingSong(
  outer: PayloadRequest,
  id: string,
  work: (req: PayloadRequest, order: LockedOrder, song: Song) => Promise<void>,
): Promise<void> {
  const orderId = idOf((await readSong(outer, id)).order)
  await withLockedOrder(outer, orderId, async (req, order) => {
    const song = await readSong(req, id)
    if (song.state !== 'waiting') {
      const state = SONG_STATE_LABELS[song.state].toLowerCase()
      throw new Refusal(409, `This file no longer waits for a check: it was ${state}.`)
    }
    await work(req, order, song)
  })
}
