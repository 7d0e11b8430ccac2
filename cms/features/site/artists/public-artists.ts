import { sql } from '@payloadcms/db-postgres'
import type { PayloadRequest } from 'payload'
import { query } from '../../../adapters/database.ts'
import { takesOrders } from '../../../domain/artists/workload.ts'
import type { PublicArtist } from '../../../domain/site/snapshot.ts'
import { publicPhotos } from '../photos/public-photos.ts'
import { bestFirst, readStandings } from './standing.ts'

type Profile = Pick<PublicArtist, 'id' | 'name' | 'bio' | 'genres' | 'specialties'> & {
  photoId: string | null
}

/** In SQL, because Payload's reading of a thousand documents would hold up visitors. */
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

/** Best rated first. */
export async function publicArtists(
  req: PayloadRequest,
  average: number | null,
): Promise<PublicArtist[]> {
  const profiles = await readProfiles(req)
  const photoIds = profiles.flatMap(({ photoId }) => photoId ?? [])
  const photos = await publicPhotos(req, photoIds)
  const standings = new Map((await readStandings(req)).map((standing) => [standing.id, standing]))

  return profiles
    .flatMap(({ photoId, ...profile }): PublicArtist[] => {
      const standing = standings.get(profile.id)
      if (!standing) return []
      const photo = photos.get(photoId ?? '')
      return [
        {
          ...profile,
          photo: photo ? { ...photo, alt: photo.alt || `Portrait of ${profile.name}` } : null,
          rating: standing.rating,
          reviewCount: standing.reviewCount,
          availability: takesOrders(standing),
        },
      ]
    })
    .sort(bestFirst(average))
}
