import { and, eq, ne } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { admins } from '../../../access/rules.ts'
import { database } from '../../../adapters/database.ts'
import { artist_applications } from '../../../db-schema.ts'
import { isStaffRole } from '../../../domain/accounts/roles.ts'
import { type ApplicationReview, KEPT_DAYS } from '../../../domain/artists/application.ts'
import { languageName } from '../../../domain/artists/languages.ts'
import { idOf } from '../../../domain/values/id-of.ts'
import { Refusal } from '../../../http/refusal.ts'
import type { ArtistApplication } from '../../../payload-types.ts'
import { findUser } from '../../accounts/login/user-store.ts'
import { shopTimeZone } from '../../platform/shop-settings/read-shop-settings.ts'
import { optionRows } from '../song-options/option-rows.ts'
import { STAFF_ADDRESS } from './admit-artist.ts'
import { recordingsOf } from './recordings.ts'

export async function readApplication(req: PayloadRequest, id: string): Promise<ArtistApplication> {
  const [row] = await database(req)
    .select()
    .from(artist_applications)
    .where(eq(artist_applications.id, id))
  if (!row) throw new Refusal(404, 'This application has been deleted.')
  return row as ArtistApplication
}

async function accountRemark(req: PayloadRequest, email: string): Promise<string | null> {
  const user = await findUser(req, 'email', email)
  if (!user) return null
  if (isStaffRole(user.role)) return STAFF_ADDRESS
  return user.artist
    ? 'This address is one of your artists’ already. Approving only files the application.'
    : 'This address has a customer’s account. Approving adds a studio to it, and its orders stay.'
}

async function remarksOn(req: PayloadRequest, { id, email }: ArtistApplication): Promise<string[]> {
  const others = await database(req)
    .select({ status: artist_applications.status })
    .from(artist_applications)
    .where(and(eq(artist_applications.email, email), ne(artist_applications.id, id)))
  const states = others.map(({ status }) => status).join(', ')
  return [
    admins({ req }) ? await accountRemark(req, email) : null,
    states && `This address has sent other applications: ${states}.`,
  ].flatMap((remark) => remark || [])
}

export async function readReview(req: PayloadRequest, id: string): Promise<ApplicationReview> {
  const application = await readApplication(req, id)
  const { name, email, bio, status, message = null, note = null, decidedAt = null } = application
  const genres = await optionRows(req, 'genres')
  const decider = idOf(application.decidedBy)
  const keptUntil = Date.parse(decidedAt ?? '') + KEPT_DAYS.recordings * 86_400_000
  return {
    ...{ name, email, bio, message, status, note, decidedAt },
    genres: application.genres.map((key) => genres.find((row) => row.key === key)?.name ?? key),
    languages: application.languages.map(languageName),
    sentAt: application.createdAt,
    recordings: await recordingsOf(req, id),
    decidedBy: decider && ((await findUser(req, 'id', decider))?.fullName ?? null),
    recordingsKeptUntil: status === 'declined' ? new Date(keptUntil).toISOString() : null,
    artistId: idOf(application.artist),
    remarks: status === 'approved' ? [] : await remarksOn(req, application),
    mayDecide: admins({ req }),
    timeZone: await shopTimeZone(req),
  }
}
