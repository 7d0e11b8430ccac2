import type { PayloadRequest } from 'payload'
import type { Roster } from '../../../domain/artists/artist-choices.ts'
import { readContentVersion } from '../../platform/publishing/content-version.ts'
import { publicArtists } from '../artists/public-artists.ts'
import { publicSamples } from '../samples/public-samples.ts'

/** Orders paid at the same moment can fill a queue without any of them raising the version. */
const KEPT_FOR_MS = 60_000

let known: { version: number; until: number; roster: Promise<Roster> } | undefined

async function readRoster(req: PayloadRequest): Promise<Roster> {
  return { artists: await publicArtists(req), samples: await publicSamples(req) }
}

/** Ranking every artist is slow, so it is done once for each version of the content. */
export async function currentRoster(req: PayloadRequest): Promise<Roster> {
  const version = await readContentVersion(req.payload)
  if (known?.version !== version || known.until < Date.now())
    known = { version, until: Date.now() + KEPT_FOR_MS, roster: readRoster(req) }
  return known.roster.catch((error: unknown) => {
    known = undefined
    throw error
  })
}
