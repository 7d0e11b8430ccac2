import { createLocalReq, type Payload } from 'payload'
import { addPhoto } from '../../features/site/photos/add-photo.ts'
import { asUpload } from './as-upload.ts'
import { drawPortrait } from './portraits/draw-portrait.ts'
import { SITTERS } from './portraits/sitters.ts'
import { ARTISTS, type ArtistKey } from './words/artists.ts'

export type ArtistIds = Record<ArtistKey, string>

async function addArtist(payload: Payload, key: ArtistKey): Promise<[ArtistKey, string]> {
  const req = await createLocalReq({}, payload)
  const { unavailable, ...profile } = ARTISTS[key]
  const portrait = {
    name: `${profile.name}.jpg`,
    bytes: await drawPortrait(SITTERS[key]),
    data: { alt: `Illustrated portrait of ${profile.name}` },
  }
  const photo = await asUpload(portrait, (upload) => addPhoto(req, { ...upload, fictional: true }))
  const data = { ...profile, photo: photo.id, availability: !unavailable, fictional: true }
  const { id } = await payload.create({ collection: 'artists', data, depth: 0 })
  return [key, id]
}

export async function addArtists(payload: Payload): Promise<ArtistIds> {
  const added = (Object.keys(ARTISTS) as ArtistKey[]).map((key) => addArtist(payload, key))
  return Object.fromEntries(await Promise.all(added)) as ArtistIds
}
