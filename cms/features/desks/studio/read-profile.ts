import type { PayloadRequest } from 'payload'
import type { OwnSample } from '../../../domain/artists/profile-request.ts'
import type { StudioProfile } from '../../../domain/desks/studio.ts'
import { idOf } from '../../../domain/values/id-of.ts'
import type { Artist } from '../../../payload-types.ts'
import { samplesOf } from '../../site/artists/own-files.ts'
import { newestProfile } from '../../site/artists/profile-draft.ts'
import { publicPhotos } from '../../site/photos/public-photos.ts'
import { offeredNames } from '../../site/song-options/option-rows.ts'

function reviewOf(
  { request, onSite, _status }: Artist,
  samples: OwnSample[],
): StudioProfile['review'] {
  if (request?.sentAt) return 'sent'
  if (request?.note) return 'returned'
  if (request || samples.some(({ state }) => state === 'waiting')) return 'unsent'
  // A draft by staff is theirs to publish too.
  return onSite && _status === 'draft' ? 'sent' : 'none'
}

export async function describeProfile(
  req: PayloadRequest,
  profile: Artist,
): Promise<StudioProfile> {
  const { id, name, bio, request } = profile
  const genres = profile.genres ?? []
  const photoId = idOf(profile.photo)
  const samples = await samplesOf(req, id, request?.remove)
  return {
    id,
    name,
    bio: bio ?? '',
    genres,
    languages: profile.languages ?? [],
    specialties: profile.specialties ?? [],
    photo: (photoId && (await publicPhotos(req, [photoId])).get(photoId)) || null,
    samples,
    pending: profile._status === 'draft',
    onSite: Boolean(profile.onSite),
    review: reviewOf(profile, samples),
    note: request?.note ?? null,
    capacityChecked: request?.capacityChecked ?? false,
    genreNames: await offeredNames(req, 'genres', genres),
    moodNames: await offeredNames(req, 'moods'),
    occasionNames: await offeredNames(req, 'occasions'),
  }
}

export async function readProfile(req: PayloadRequest, id: string): Promise<StudioProfile> {
  return describeProfile(req, await newestProfile(req, id))
}
