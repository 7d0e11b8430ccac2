import type { PayloadRequest } from 'payload'
import { idOf } from '../../domain/id-of.ts'
import type { PublicArtist } from '../../domain/snapshot.ts'
import { takesOrders } from '../../domain/workload.ts'
import { publicPhoto } from '../photos/public-photo.ts'
import { PUBLISHED } from '../publishing/drafts.ts'
import { bestFirst, readStandings } from './standing.ts'

/** Best rated first. */
export async function publicArtists(
  req: PayloadRequest,
  average: number | null,
): Promise<PublicArtist[]> {
  const all = { pagination: false, depth: 0, req } as const
  const { docs } = await req.payload.find({
    ...all,
    collection: 'artists',
    where: PUBLISHED,
    sort: ['name', 'id'],
    select: { name: true, bio: true, photo: true, genres: true, specialties: true },
  })
  const photos = await req.payload.find({ ...all, collection: 'photos' })
  const photosById = new Map(photos.docs.map((photo) => [photo.id, photo]))
  const standings = new Map((await readStandings(req)).map((standing) => [standing.id, standing]))

  return docs
    .flatMap(({ id, name, bio, photo: photoId, genres, specialties }): PublicArtist[] => {
      const standing = standings.get(id)
      if (!standing) return []
      const photo = photosById.get(idOf(photoId) ?? '')
      return [
        {
          id,
          name,
          bio: bio ?? '',
          photo: photo ? publicPhoto(photo, `Portrait of ${name}`) : null,
          genres: genres ?? [],
          specialties: specialties ?? [],
          rating: standing.rating,
          reviewCount: standing.reviewCount,
          availability: takesOrders(standing),
        },
      ]
    })
    .sort(bestFirst(average))
}
