import type { PublicArtist, PublicReview, PublicSample } from '../../cms/domain/site/snapshot.ts'
import { snapshot } from './snapshot.ts'

const artists = new Map(snapshot.artists.map((artist) => [artist.id, artist]))
const samplesByArtist = Map.groupBy(snapshot.samples, ({ artistId }) => artistId)
const reviewsByArtist = Map.groupBy(snapshot.reviews, ({ artistId }) => artistId)

export function artistOf({ artistId }: PublicSample): PublicArtist | undefined {
  return artists.get(artistId ?? '')
}

export function samplesBy({ id }: PublicArtist): PublicSample[] {
  return samplesByArtist.get(id) ?? []
}

export function reviewsOf({ id }: PublicArtist): PublicReview[] {
  return reviewsByArtist.get(id) ?? []
}
