import { eq } from '@payloadcms/db-postgres/drizzle'
import { database } from '../../../adapters/database.ts'
import { exportedTime, type PersonalData } from '../../../http/personal-data.ts'
import { followUps, mailConsents, unsubscribed } from './tables.ts'

/** All three tables go with the account's row. */
export const followUpData: PersonalData = {
  async collect(req, user) {
    const [stopped] = await database(req)
      .select({ at: exportedTime(unsubscribed.at) })
      .from(unsubscribed)
      .where(eq(unsubscribed.userId, user.id))
    return {
      unsubscribed_at: stopped?.at ?? null,
      mail_consents: await database(req)
        .select({
          at: exportedTime(mailConsents.at),
          change: mailConsents.change,
          mail: mailConsents.kind,
          song_id: mailConsents.songId,
          wording: mailConsents.wording,
          place: mailConsents.place,
        })
        .from(mailConsents)
        .where(eq(mailConsents.userId, user.id))
        .orderBy(mailConsents.id),
      follow_ups: await database(req)
        .select({
          mail: followUps.kind,
          song_id: followUps.songId,
          consented_at: exportedTime(followUps.consentedAt),
          queued_at: exportedTime(followUps.queuedAt),
          not_sent_because: followUps.whyNot,
        })
        .from(followUps)
        .where(eq(followUps.userId, user.id)),
    }
  },
}
