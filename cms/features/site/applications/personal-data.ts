import { and, eq } from '@payloadcms/db-postgres/drizzle'
import { database } from '../../../adapters/database.ts'
import { artist_applications } from '../../../db-schema.ts'
import { idOf } from '../../../domain/values/id-of.ts'
import { exportedTime, type PersonalData } from '../../../http/personal-data.ts'
import { dropApplications } from './forget.ts'
import { recordingsOf } from './recordings.ts'

const { id, name, email, bio, message, genres, languages, status, note, artist } =
  artist_applications

/** Applications name only an address, so they are those of the account that has proved it. */
export const applicationData: PersonalData = {
  async collect(req, user) {
    const rows = await database(req)
      .select({
        ...{ id, name, bio, message, genres, languages, status, note },
        created_at: exportedTime(artist_applications.createdAt),
        decided_at: exportedTime(artist_applications.decidedAt),
      })
      .from(artist_applications)
      .where(eq(email, user.email))
      .orderBy(artist_applications.createdAt)
    const applications: object[] = []
    for (const row of rows) {
      const recordings = await recordingsOf(req, row.id)
      const listed = recordings.map((each) => ({ name: each.name, seconds: each.seconds }))
      applications.push({ ...row, recordings: listed })
    }
    return { artist_applications: applications }
  },

  async erase(req, user) {
    const profile = idOf(user.artist)
    if (user.confirmed) await dropApplications(req, eq(email, user.email))
    // An invitation that was never taken up goes with the application that led to it.
    else if (profile) await dropApplications(req, and(eq(email, user.email), eq(artist, profile)))
  },

  async followAddress(req, from, to) {
    await database(req).update(artist_applications).set({ email: to }).where(eq(email, from))
  },
}
