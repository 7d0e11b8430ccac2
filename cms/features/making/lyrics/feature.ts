import { and, sql } from '@payloadcms/db-postgres/drizzle'
import { database } from '../../../adapters/database.ts'
import type { Feature } from '../../../http/feature.ts'
import { exportedTime, inOrdersOf } from '../../../http/personal-data.ts'
import { lyricRounds } from './rounds-table.ts'

/** Lyrics that the artist took back may have been another family's. */
const wasNotReplaced = sql`${lyricRounds.outcome} is distinct from 'replaced'`

export const lyricsFeature: Feature = {
  tables: { lyric_rounds: lyricRounds },
  personalData: {
    collect: async (req, user) => ({
      lyric_rounds: await database(req)
        .select({
          order_id: lyricRounds.orderId,
          text: lyricRounds.text,
          sent_at: exportedTime(lyricRounds.sentAt),
          outcome: lyricRounds.outcome,
          closed_at: exportedTime(lyricRounds.closedAt),
          note: lyricRounds.note,
          marked_lines: lyricRounds.markedLines,
        })
        .from(lyricRounds)
        .where(and(inOrdersOf(user, lyricRounds.orderId), wasNotReplaced))
        .orderBy(lyricRounds.sentAt),
    }),

    async erase(req, user) {
      await database(req).delete(lyricRounds).where(inOrdersOf(user, lyricRounds.orderId))
    },
  },
}
