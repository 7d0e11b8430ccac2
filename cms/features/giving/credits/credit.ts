import type { PayloadRequest } from 'payload'
import type { Credit } from '../../../domain/giving/gift.ts'
import type { Order, Song } from '../../../payload-types.ts'
import { artistOfSong } from './artist-of-song.ts'

export async function creditFor(
  req: PayloadRequest,
  order: Order,
  song: Song,
): Promise<Credit | null> {
  const id = await artistOfSong(req, order, song)
  if (!id) return null
  const select = { name: true, _status: true } as const
  const { name, _status } = await req.payload.findByID({ collection: 'artists', id, select, req })
  return { name, profile: _status === 'published' ? `/artists/${id}` : null }
}
