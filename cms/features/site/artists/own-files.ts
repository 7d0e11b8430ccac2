import { and, eq, inArray } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import { photos, samples } from '../../../db-schema.ts'
import type { OwnSample } from '../../../domain/artists/profile-request.ts'
import { audioUrl } from '../samples/public-samples.ts'

const TABLES = { photos, samples }
type Kind = keyof typeof TABLES

/** Oldest first. `leaving` are the ids of those that the artist wants gone. */
export async function samplesOf(
  req: PayloadRequest,
  artistId: string,
  leaving: string[] = [],
): Promise<OwnSample[]> {
  const rows = await database(req)
    .select()
    .from(samples)
    .where(eq(samples.artist, artistId))
    .orderBy(samples.createdAt)
  return rows.map(({ id, title, genre, waitingFor, seconds, peaks, filename }) => ({
    id,
    title,
    genre,
    track: { url: audioUrl({ filename }), seconds: seconds ?? 0, peaks: (peaks ?? []) as number[] },
    state: waitingFor ? 'waiting' : leaving.includes(id) ? 'leaving' : 'public',
  }))
}

async function waitingIds(
  req: PayloadRequest,
  kind: Kind,
  artistId: string,
  among?: string[],
): Promise<string[]> {
  const table = TABLES[kind]
  const rows = await database(req)
    .select({ id: table.id })
    .from(table)
    .where(and(eq(table.waitingFor, artistId), among && inArray(table.id, among)))
  return rows.map(({ id }) => id)
}

/** Makes public those of `ids` that wait for this artist. */
export async function releaseFiles(
  req: PayloadRequest,
  collection: Kind,
  artistId: string,
  ids: string[],
): Promise<void> {
  for (const id of await waitingIds(req, collection, artistId, ids))
    await req.payload.update({ collection, id, data: { waitingFor: null }, depth: 0, req })
}

export async function dropWaiting(
  req: PayloadRequest,
  collection: Kind,
  artistId: string,
  keep?: string,
): Promise<void> {
  for (const id of await waitingIds(req, collection, artistId))
    if (id !== keep) await req.payload.delete({ collection, id, depth: 0, req })
}

export async function dropAllWaiting(req: PayloadRequest, artistId: string): Promise<void> {
  await dropWaiting(req, 'photos', artistId)
  await dropWaiting(req, 'samples', artistId)
}
