import { and, eq, sql } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import { _artists_v, artists } from '../../../db-schema.ts'
import {
  type ProfileRequest,
  profileRequestSchema,
} from '../../../domain/artists/profile-request.ts'
import { Refusal } from '../../../http/refusal.ts'
import { inTransaction, lockRow } from '../../../http/transaction.ts'
import type { Artist } from '../../../payload-types.ts'
import { queueMail } from '../../platform/mail/queue-mail.ts'
import { artistLogin } from './artist-store.ts'
import { samplesOf } from './own-files.ts'
import { sentBackMail } from './profile-mails.ts'

type Changes = Partial<
  Pick<Artist, 'name' | 'bio' | 'photo' | 'genres' | 'languages' | 'specialties'>
>

/** The newest version, published or not. */
export function newestProfile(req: PayloadRequest, id: string): Promise<Artist> {
  return req.payload.findByID({ collection: 'artists', id, draft: true, depth: 0, req })
}

export function withLockedProfile<Result>(
  outer: PayloadRequest,
  id: string,
  work: (req: PayloadRequest, profile: Artist) => Promise<Result>,
): Promise<Result> {
  return inTransaction(outer, async (req) => {
    if (!(await lockRow(req, artists, id))) throw new Refusal(404, 'Artist not found')
    return work(req, await newestProfile(req, id))
  })
}

export async function saveDraft(
  req: PayloadRequest,
  id: string,
  changes: Changes & Pick<Artist, 'request'>,
): Promise<void> {
  const data = { ...changes, _status: 'draft' as const }
  await req.payload.update({ collection: 'artists', id, data, draft: true, depth: 0, req })
}

/** Everything that an artist does to their profile goes this way, and only staff can publish it. */
export async function saveArtistsChanges(
  req: PayloadRequest,
  profile: Artist,
  changes: Changes,
  asked: Partial<ProfileRequest> = {},
): Promise<void> {
  const waiting = (await samplesOf(req, profile.id)).filter(({ state }) => state === 'waiting')
  const request = profileRequestSchema.parse({
    ...profile.request,
    ...asked,
    add: waiting.map(({ id }) => id),
    changedAt: new Date().toISOString(),
  })
  await saveDraft(req, profile.id, { ...changes, request })
}

/** Staff ask for changes. The draft and its files stay, for the artist to send again. */
export function sendProfileBack(outer: PayloadRequest, id: string, note: string): Promise<void> {
  return withLockedProfile(outer, id, async (req, { request }) => {
    if (!request?.sentAt) throw new Refusal(409, 'This profile is no longer waiting for staff.')
    await saveDraft(req, id, { request: { ...request, sentAt: null, note } })
    const login = await artistLogin(req, id)
    if (login) await queueMail(req, login.email, sentBackMail(note))
  })
}

/** The ids of the profiles that their artists have sent, and that staff have not answered. */
export async function waitingProfiles(req: PayloadRequest): Promise<string[]> {
  const isSent = sql`${_artists_v.version_request} ->> 'sentAt' is not null`
  const rows = await database(req)
    .select({ id: _artists_v.parent })
    .from(_artists_v)
    .where(and(eq(_artists_v.latest, true), isSent))
  return rows.flatMap(({ id }) => id ?? [])
}
