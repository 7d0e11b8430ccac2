import { eq } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import { artist_applications } from '../../../db-schema.ts'
import type { Seen } from '../../../domain/values/seen.ts'
import { Refusal } from '../../../http/refusal.ts'
import { inTransaction, lockRow } from '../../../http/transaction.ts'
import type { ArtistApplication } from '../../../payload-types.ts'
import { recordAudit } from '../../platform/audit/record-audit.ts'
import { readBrand } from '../../platform/brand/read-brand.ts'
import { queueMail } from '../../platform/mail/queue-mail.ts'
import { optionRows } from '../song-options/option-rows.ts'
import { lockAddress } from '../../accounts/login/user-store.ts'
import { admitArtist } from './admit-artist.ts'
import { APPROVED, declinedMail } from './application-mails.ts'
import { readApplication } from './read-review.ts'
import { recordingsOf } from './recordings.ts'

type Decision = Pick<ArtistApplication, 'status' | 'note'> & { artist?: string }

function stale(message: string): Refusal {
  return new Refusal(409, message, { code: 'stale' })
}

/** The account is locked before the application, in the order that its deletion takes them. */
async function lockApplication(
  req: PayloadRequest,
  id: string,
  seen: Seen = {},
): Promise<ArtistApplication> {
  const { email } = await readApplication(req, id)
  await lockAddress(req, email)
  await lockRow(req, artist_applications, id)
  const application = await readApplication(req, id)
  if (application.email !== email || (seen.email ?? email) !== email)
    throw stale('The applicant’s address has changed. Please look again.')
  return application
}

/** The audit log cannot be erased, so it does not name the applicant. */
async function record(req: PayloadRequest, id: string, decision: Decision): Promise<void> {
  const now = new Date().toISOString()
  await database(req)
    .update(artist_applications)
    .set({ ...decision, decidedAt: now, updatedAt: now, decidedBy: req.user?.id })
    .where(eq(artist_applications.id, id))
  await recordAudit(req, 'application.decide', `An artist’s application was ${decision.status}`)
}

/** One that was declined is approved only by someone who has seen that it was. */
export function approve(outer: PayloadRequest, id: string, seen?: Seen): Promise<string> {
  return inTransaction(outer, async (req) => {
    const { status, email, name, bio, languages, ...rest } = await lockApplication(req, id, seen)
    if (status === 'approved') return 'This application was approved already.'
    if (status === 'declined' && seen?.status !== status)
      throw stale('This application has been declined meanwhile, and the applicant is being told.')
    const rows = await optionRows(req, 'genres')
    const genres = rest.genres.filter((key) => rows.some((row) => row.key === key && row.published))
    const profile = { name, bio, genres, languages }
    const { artistId, message } = await admitArtist(req, email, profile, [APPROVED])
    await record(req, id, { status: 'approved', artist: artistId })
    return `Approved. ${message}`
  })
}

export function decline(
  outer: PayloadRequest,
  id: string,
  { note, seen }: { note?: string | null; seen?: Seen },
): Promise<string> {
  return inTransaction(outer, async (req) => {
    const { status, email, name, note: sent } = await lockApplication(req, id, seen)
    if (status === 'approved')
      throw stale('This application has been approved meanwhile, so it cannot be declined.')
    if (status === 'declined' && note && note !== sent)
      throw stale('This application has been declined meanwhile, so your line was not sent.')
    if (status === 'declined') return 'This application was declined already.'
    await record(req, id, { status: 'declined', note: note || null })
    const recordings = (await recordingsOf(req, id)).length
    await queueMail(
      req,
      email,
      declinedMail((await readBrand(req)).name, { name, note, recordings }),
    )
    return 'Declined. A mail is on its way.'
  })
}
