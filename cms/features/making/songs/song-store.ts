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

/** The songs that the customer has, oldest first. */
export async function versionsOf(req: PayloadRequest, order: Pick<Order, 'id'>): Promise<Song[]> {
  return (await songsOf(req, order)).filter(
    ({ kind, state }) => kind === 'song' && state === 'delivered',
  )
}

export async function markSong(
  req: PayloadRequest,
  order: LockedOrder,
  id: string,
  changes: Partial<
    Pick<Song, 'state' | 'note' | 'deliveredAt' | 'title' | 'lyrics' | 'lines' | 'aiUse'>
  >,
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

type SongWork = (req: PayloadRequest, order: LockedOrder, song: Song) => Promise<void>

/** Locks the song's order, and reads the song as it is by then. */
export async function withLockedSong(
  outer: PayloadRequest,
  id: string,
  work: SongWork,
): Promise<void> {
  const orderId = idOf((await readSong(outer, id)).order)
  await withLockedOrder(outer, orderId, async (req, order) =>
    work(req, order, await readSong(req, id)),
  )
}

/** The same, but refuses if the song no longer waits for its check. */
export function withWaitingSong(outer: PayloadRequest, id: string, work: SongWork): Promise<void> {
  return withLockedSong(outer, id, async (req, order, song) => {
    if (song.state !== 'waiting') {
      const state = SONG_STATE_LABELS[song.state].toLowerCase()
      throw new Refusal(409, `This file no longer waits for a check: it was ${state}.`)
    }
    await work(req, order, song)
  })
}
