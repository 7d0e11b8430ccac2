import type { PayloadRequest } from 'payload'
import { OWN_SAMPLE_LIMITS } from '../../../domain/artists/profile-request.ts'
import { Refusal } from '../../../http/refusal.ts'
import type { Upload } from '../../platform/uploads/upload-endpoints.ts'
import { artistName } from '../../site/artists/artist-store.ts'
import { dropWaiting, samplesOf } from '../../site/artists/own-files.ts'
import {
  newestProfile,
  saveArtistsChanges,
  withLockedProfile,
} from '../../site/artists/profile-draft.ts'
import { addPhoto } from '../../site/photos/add-photo.ts'
import { addSample } from '../../site/samples/add-sample.ts'

/** It takes the place of the draft's photo. The site keeps its own until staff publish. */
export async function proposePhoto(
  outer: PayloadRequest,
  artistId: string,
  upload: Upload,
): Promise<{ id: string }> {
  const join = (saving: PayloadRequest, photo: string): Promise<void> =>
    withLockedProfile(saving, artistId, async (req, draft) => {
      await saveArtistsChanges(req, draft, { photo })
      await dropWaiting(req, 'photos', artistId, photo)
    })
  const data = { name: await artistName(outer, artistId) }
  const { id } = await addPhoto(outer, { ...upload, data, waiting: { artistId, join } })
  return { id }
}

/** A form that is sent twice has the same title both times. `added` is the sample being saved. */
async function requireRoom(
  req: PayloadRequest,
  artistId: string,
  title: unknown,
  added?: string,
): Promise<void> {
  const { request } = await newestProfile(req, artistId)
  const others = (await samplesOf(req, artistId, request?.remove)).filter(({ id }) => id !== added)
  const { waiting } = OWN_SAMPLE_LIMITS
  if (others.filter(({ state }) => state === 'waiting').length >= waiting) {
    const message = `Up to ${waiting} new samples can wait at a time. Please remove one, or add this one once they are published.`
    throw new Refusal(409, message)
  }
  if (others.some((other) => other.state !== 'leaving' && other.title === String(title).trim())) {
    const message =
      'You already have a sample with this title. Remove that one, or change the title.'
    throw new Refusal(409, message, { field: 'title' })
  }
}

export async function proposeSample(
  outer: PayloadRequest,
  artistId: string,
  upload: Upload,
): Promise<{ id: string }> {
  // Also before the file is converted, which takes a while.
  await requireRoom(outer, artistId, upload.data.title)
  const join = (saving: PayloadRequest, sample: string): Promise<void> =>
    withLockedProfile(saving, artistId, async (req, draft) => {
      await requireRoom(req, artistId, upload.data.title, sample)
      await saveArtistsChanges(req, draft, {})
    })
  const data = { ...upload.data, artist: artistId }
  const { id } = await addSample(outer, { ...upload, data, waiting: { artistId, join } })
  return { id }
}

/** A waiting sample goes at once, and a public one when staff publish. `keep` takes that back. */
export function proposeRemoval(
  outer: PayloadRequest,
  artistId: string,
  id: string,
  { keep }: { keep: boolean },
): Promise<void> {
  return withLockedProfile(outer, artistId, async (req, draft) => {
    const leaving = draft.request?.remove ?? []
    const sample = (await samplesOf(req, artistId, leaving)).find((each) => each.id === id)
    if (!sample) throw new Refusal(404, 'This sample is no longer there.')
    if (keep !== (sample.state === 'leaving')) return
    if (sample.state === 'waiting')
      await req.payload.delete({ collection: 'samples', id, depth: 0, req })
    const remove =
      sample.state === 'public' ? [...leaving, id] : leaving.filter((other) => other !== id)
    await saveArtistsChanges(req, draft, {}, { remove })
  })
}
