import { sql } from '@payloadcms/db-postgres'
import type { PayloadRequest } from 'payload'
import { query } from '../../adapters/database.ts'
import type { PublicArtist } from '../../domain/snapshot.ts'
import { takesOrders } from '../../domain/workload.ts'
import type { Photo } from '../../payload-types.ts'
import { publicPhoto } from '../photos/public-photo.ts'
import { bestFirst, readStandings } from './standing.ts'

const PHOTOS_AT_ONCE = 50

type Profile = Pick<PublicArtist, 'id' | 'name' | 'bio' | 'genres' | 'specialties'> & {
  photoId: string | null
}

// Payload's reading of a thousand documents at once would hold up visitors.

function readProfiles(req: PayloadRequest): Promise<Profile[]> {
  return query(
    req,
    sql`select id, name, coalesce(bio, '') as bio, photo_id as "photoId",
        array(select value::text from artists_genres where parent_id = artists.id order by "order") as genres,
        coalesce(specialties, '{}') as specialties
      from artists
      left join (select parent_id, array_agg(text::text order by "order") as specialties
        from artists_texts where path = 'specialties' group by 1) listed on parent_id = id
      where _status = 'published' order by name, id`,
  )
}

async function readPhotos(req: PayloadRequest, ids: string[]): Promise<Map<string, Photo>> {
  const photos = new Map<string, Photo>()
  for (let start = 0; start < ids.length; start += PHOTOS_AT_ONCE) {
    const where = { id: { in: ids.slice(start, start + PHOTOS_AT_ONCE) } }
    const some = { where, pagination: false, depth: 0, req }
    const { docs } = await req.payload.find({ collection: 'photos', ...some })
    for (const photo of docs) photos.set(photo.id, photo)
  }
  return photos
}

/** Best rated first. */
export async function publicArtists(
  req: PayloadRequest,
  average: number | null,
): Promise<PublicArtist[]> {
  const profiles = await readProfiles(req)
  const photos = await readPhotos(req, [
    ...new Set(profiles.flatMap(({ photoId }) => photoId ?? [])),
  ])
  const standings = new Map((await readStandings(req)).map((standing) => [standing.id, standing]))

  return profiles
    .flatMap(({ photoId, ...profile }): PublicArtist[] => {
      const standing = standings.get(profile.id)
      if (!standing) return []
      const photo = photos.get(photoId ?? '')
      return [
        {
          ...profile,
          photo: photo ? publicPhoto(photo, `Portrait of ${profile.name}`) : null,
          rating: standing.rating,
          reviewCount: standing.reviewCount,
          availability: takesOrders(standing),
        },
      ]
    })
    .sort(bestFirst(average))
}
