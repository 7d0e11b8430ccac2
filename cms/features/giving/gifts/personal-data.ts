import { sql } from '@payloadcms/db-postgres'
import { query } from '../../../adapters/database.ts'
import { settings } from '../../../adapters/settings.ts'
import { ordersOf, type PersonalData } from '../../../http/personal-data.ts'
import { removeSample } from '../song-samples/sample-consent.ts'
import { removePhoto } from './gift-photo.ts'

export const giftData: PersonalData = {
  collect: async (req, user) => ({
    gifts: await query(
      req,
      sql`select orders.id as order_id, surprise, sample_consent_at,
          ${settings().shopUrl} || '/song/' || token as link, dedication, signature, allow_download,
          reveal_at, time_zone, mail_name, mail_address, mailed_at, first_played_at, thanks,
          (select ${settings().shopUrl} || '/api/orders/' || orders.id || '/share/photo'
            from gift_photos where gift_photos.order_id = orders.id) as photo
        from orders left join gifts on gifts.order_id = orders.id
        where user_id = ${user.id} order by orders.created_at`,
    ),
  }),

  async erase(req, user) {
    await query(req, sql`delete from gifts where order_id in ${ordersOf(user)}`)
    await query(
      req,
      sql`delete from mails where order_id in ${ordersOf(user)} and kind in ('gift', 'gift-thanks')`,
    )
    const orders = await query<{ id: string }>(
      req,
      sql`update orders set sample_consent_at = null where user_id = ${user.id} returning id`,
    )
    for (const order of orders) {
      await removePhoto(req, order)
      await removeSample(req, order)
    }
  },
}
