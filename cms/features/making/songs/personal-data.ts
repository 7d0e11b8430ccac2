import { sql } from '@payloadcms/db-postgres'
import { query } from '../../../adapters/database.ts'
import { queueJob } from '../../../adapters/job-queue.ts'
import { settings } from '../../../adapters/settings.ts'
import type { StoredFile } from '../../../adapters/storage.ts'
import { ordersOf, type PersonalData } from '../../../http/personal-data.ts'
import { removeFiles } from '../../platform/uploads/remove-files.ts'

export const songData: PersonalData = {
  collect: async (req, user) => ({
    songs: await query(
      req,
      sql`select order_id, kind, title, lyrics, songs.created_at,
          ${settings().shopUrl} || '/api/songs/' || songs.id || '/download' as download
        from songs join orders on orders.id = order_id
        where user_id = ${user.id} and state = 'delivered' and status <> 'cancelled'
          and orders.delivered_at is not null
        order by songs.created_at`,
    ),
  }),

  async erase(req, user) {
    const songs = await query<StoredFile & { mp3: string | null }>(
      req,
      sql`delete from songs where order_id in ${ordersOf(user)}
        returning 'songs' as collection, filename, mp3_id as mp3`,
    )
    if (songs.length === 0) return
    const copies = await query<StoredFile>(
      req,
      sql`delete from song_mp3s where id in ${songs.map(({ mp3 }) => mp3)}
        returning 'song-mp3s' as collection, filename`,
    )
    await queueJob(req, removeFiles, { files: [...songs, ...copies] })
  },
}
