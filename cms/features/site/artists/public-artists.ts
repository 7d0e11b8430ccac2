import { sql } from '@payloadcms/db-postgres'
import { eq, type SQL } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database, subquery } from '../../../adapters/database.ts'
import { artists, artists_texts } from '../../../db-schema.ts'
import { takesOrders } from '../../../domain/artists/workload.ts'
import type { PublicArtist } from '../../../domain/site/snapshot.ts'
import { idOf } from '../../../domain/values/id-of.ts'
import { previewedDrafts } from '../../platform/publishing/site-reads.ts'
import { publicPhotos } from '../photos/public-photos.ts'
import { averageRating } from './average-rating.ts'
import { readSurcharges } from './rates.ts'
import { bestFirst, readStandings } from './standing.ts'

type Profile = Pick<
  PublicArtist,
  'id' | 'name' | 'bio' | 'genres' | 'languages' | 'specialties'
> & {
  photoId: string | null
}

/** With Drizzle, because Payload's reading of a thousand documents would hold up visitors. */
function readProfiles(req: PayloadRequest): Promise<Profile[]> {
  const { parent, path, text, order } = artists_texts
  const textsOf = (field: string): SQL =>
    sql`array_agg(${text}::text order by ${order}) filter (where ${path} = ${field})`
  const listed = subquery
    .select({
      parent,
      genres: textsOf('genres').as('genres'),
      languages: textsOf('languages').as('languages'),
      texts: textsOf('specialties').as('texts'),
    })
    .from(artists_texts)
    .groupBy(parent)
    .as('listed')

  return database(req)
    .select({
      id: artists.id,
      name: sql<string>`${artists.name}`,
      bio: sql<string>`coalesce(${artists.bio}, '')`,
      photoId: artists.photo,
      genres: sql<string[]>`coalesce(${listed.genres}, '{}')`,
      languages: sql<string[]>`coalesce(${listed.languages}, '{}')`,
      specialties: sql<string[]>`coalesce(${listed.texts}, '{}')`,
    })
    .from(artists)
    .leftJoin(listed, eq(listed.parent, artists.id))
    .where(eq(artists._status, 'published'))
    .orderBy(artists.name, artists.id)
}

/** The published profiles and, in a preview, the draft in place of its own. */
async function profilesForSite(req: PayloadRequest): Promise<Profile[]> {
  const profiles = new Map((await readProfiles(req)).map((profile) => [profile.id, profile]))
  const drafts = await previewedDrafts(req, 'artists')
  for (const { id, name, bio, photo, genres, languages, specialties } of drafts)
    profiles.set(id, {
      id,
      name: name ?? '',
      bio: bio ?? '',
      photoId: idOf(photo),
      genres: genres ?? [],
      languages: languages ?? [],
      specialties: specialties ?? [],
    })
  return [...profiles.values()]
}

/** Best rated first. */
export async function publicArtists(req: PayloadRequest): Promise<PublicArtist[]> {
  const average = await averageRating(req)
  const profiles = await profilesForSite(req)
  const photoIds = profiles.flatMap(({ photoId }) => photoId ?? [])
  const photos = await publicPhotos(req, photoIds)
  const standings = new Map((await readStandings(req)).map((standing) => [standing.id, standing]))
  const surcharges = await readSurcharges(req)

  return profiles
    .flatMap(({ photoId, ...profile }): PublicArtist[] => {
      const standing = standings.get(profile.id)
      if (!standing) return []
      const photo = photos.get(photoId ?? '')
      return [
        {
          ...profile,
          photo: photo ? { ...photo, alt: photo.alt || `Portrait of ${profile.name}` } : null,
          surcharge: surcharges.get(profile.id) ?? 0,
          rating: standing.rating,
          reviewCount: standing.reviewCount,
          availability: takesOrders(standing),
        },
      ]
    })
    .sort(bestFirst(average))
}
