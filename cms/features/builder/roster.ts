import type { PayloadRequest } from 'payload'
import type { Roster } from '../../domain/artist-choices.ts'
import { publicArtists } from '../artists/public-artists.ts'
import { readContentVersion } from '../publishing/content-version.ts'
import { averageRating } from '../reviews/public-reviews.ts'
import { publicSamples } from '../samples/public-samples.ts'

let known: { version: number; roster: Promise<Roster> } | undefined

async function readRoster(req: PayloadRequest): Promise<Roster> {
  const artists = await publicArtists(req, await averageRating(req))
  return { artists, samples: await publicSamples(req) }
}

/** Ranking every artist is slow, so it is done once for each version of the content. */
export async function currentRoster(req: PayloadRequest): Promise<Roster> {
  const version = await readContentVersion(req.payload)
  if (known?.version !== version) known = { version, roster: readRoster(req) }
  return known.roster.catch((error: unknown) => {
    known = undefined
    throw error
  })
}
