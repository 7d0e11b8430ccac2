import { and, eq, inArray, isNotNull, ne } from '@payloadcms/db-postgres/drizzle'
import { database } from '../../../adapters/database.ts'
import { orders, song_mp3s, songs } from '../../../db-schema.ts'
import {
  exportedLink,
  exportedTime,
  inOrdersOf,
  type PersonalData,
} from '../../../http/personal-data.ts'
import { removeFilesLater } from '../../platform/uploads/remove-files.ts'

export const songData: PersonalData = {
  collect: async (req, user) => ({
    songs: await database(req)
      .select({
        order_id: songs.order,
        kind: songs.kind,
        title: songs.title,
        lyrics: songs.lyrics,
        created_at: exportedTime(songs.createdAt),
        download: exportedLink('/api/songs/', songs.id, '/download'),
      })
      .from(songs)
      .innerJoin(orders, eq(orders.id, songs.order))
      .where(
        and(
          eq(orders.user, user.id),
          ne(orders.status, 'cancelled'),
          isNotNull(orders.deliveredAt),
          eq(songs.state, 'delivered'),
        ),
      )
      .orderBy(songs.createdAt),
  }),

  async erase(req, user) {
    const uploads = await database(req)
      .delete(songs)
      .where(inOrdersOf(user, songs.order))
      .returning({ filename: songs.filename, mp3: songs.mp3 })
    const copyIds = uploads.flatMap(({ mp3 }) => mp3 ?? [])
    const copies = await database(req)
      .delete(song_mp3s)
      .where(inArray(song_mp3s.id, copyIds))
      .returning({ filename: song_mp3s.filename })
    await removeFilesLater(req, 'songs', uploads)
    await removeFilesLater(req, 'song-mp3s', copies)
  },
}
