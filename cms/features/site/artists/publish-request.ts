import { and, eq } from '@payloadcms/db-postgres/drizzle'
import type { CollectionAfterChangeHook, CollectionBeforeChangeHook, PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import { artists } from '../../../db-schema.ts'
import {
  type ProfileRequest,
  profileRequestSchema,
} from '../../../domain/artists/profile-request.ts'
import { idOf } from '../../../domain/values/id-of.ts'
import { parseInput } from '../../../http/endpoint.ts'
import { Refusal } from '../../../http/refusal.ts'
import type { Artist } from '../../../payload-types.ts'
import { queueMail } from '../../platform/mail/queue-mail.ts'
import { artistLogin } from './artist-store.ts'
import { dropAllWaiting, releaseFiles, samplesOf } from './own-files.ts'
import { liveMail } from './profile-mails.ts'

interface Publication {
  request: ProfileRequest | null
  wasOnSite: boolean
}

const noteFor = (id: string): string => `publication of ${id}`

export async function isOnSite(req: PayloadRequest, id: string): Promise<boolean> {
  const isPublished = and(eq(artists.id, id), eq(artists._status, 'published'))
  return (await database(req).$count(artists, isPublished)) > 0
}

/** The request leaves the profile as that is published, so that it is carried out once. */
export const takeRequest: CollectionBeforeChangeHook<Artist> = async ({
  data,
  originalDoc,
  operation,
  req,
}) => {
  const request = data.request ? parseInput(profileRequestSchema, data.request) : null
  // A copy of a profile has none of its files.
  if (operation === 'create' || !originalDoc) return { ...data, request: null }
  if (data._status !== 'published') return { ...data, request }

  const newest = originalDoc.request
  if (request && newest && request.changedAt !== newest.changedAt) {
    const message =
      'The artist has changed their profile since you opened it. Please reload the page, and look again before you publish.'
    throw new Refusal(409, message, { code: 'stale' })
  }
  const publication: Publication = { request, wasOnSite: await isOnSite(req, originalDoc.id) }
  req.context[noteFor(originalDoc.id)] = publication
  return { ...data, request: null }
}

/** Gives the titles of the waiting samples that staff left out. */
async function changeSamples(
  req: PayloadRequest,
  artistId: string,
  { add, remove }: ProfileRequest,
): Promise<string[]> {
  await releaseFiles(req, 'samples', artistId, add)
  const samples = await samplesOf(req, artistId, remove)
  for (const { id } of samples.filter(({ state }) => state === 'leaving'))
    await req.payload.delete({ collection: 'samples', id, depth: 0, req })
  await dropAllWaiting(req, artistId)
  return samples.filter(({ state }) => state === 'waiting').map(({ title }) => title)
}

/** The photo and the samples become public in the transaction that publishes the profile. */
export const carryOutRequest: CollectionAfterChangeHook<Artist> = async ({ doc, req }) => {
  const publication = req.context[noteFor(doc.id)] as Publication | undefined
  if (!publication) return
  req.context[noteFor(doc.id)] = undefined
  const { request, wasOnSite } = publication
  await releaseFiles(req, 'photos', doc.id, [idOf(doc.photo) ?? []].flat())
  const leftOut = request ? await changeSamples(req, doc.id, request) : []

  const login = (request || !wasOnSite) && (await artistLogin(req, doc.id))
  if (login) await queueMail(req, login.email, liveMail(doc.id, wasOnSite, leftOut))
}
