import { database } from '../../../adapters/database.ts'
import type { Feature } from '../../../http/feature.ts'
import { exportedTime, inOrdersOf } from '../../../http/personal-data.ts'
import { lyricRounds } from './rounds-table.ts'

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
        .where(inOrdersOf(user, lyricRounds.orderId))
        .orderBy(lyricRounds.sentAt),
    }),

    async erase(req, user) {
      await database(req).delete(lyricRounds).where(inOrdersOf(user, lyricRounds.orderId))
    },
  },
}
