import { eq } from '@payloadcms/db-postgres/drizzle'
import { database } from '../../../adapters/database.ts'
import { gift_photos, orders } from '../../../db-schema.ts'
import {
  exportedLink,
  exportedTime,
  inOrdersOf,
  type PersonalData,
} from '../../../http/personal-data.ts'
import { eraseOrderMails } from '../../platform/mail/personal-data.ts'
import { removePhotos } from './gift-photo.ts'
import { gifts } from './gifts-table.ts'

export const giftData: PersonalData = {
  collect: async (req, user) => ({
    gifts: await database(req)
      .select({
        order_id: orders.id,
        surprise: orders.surprise,
        sample_consent_at: exportedTime(orders.sampleConsentAt),
        link: exportedLink('/song/', gifts.token),
        dedication: gifts.dedication,
        signature: gifts.signature,
        allow_download: gifts.allowDownload,
        reveal_at: exportedTime(gifts.revealAt),
        time_zone: gifts.timeZone,
        mail_name: gifts.mailName,
        mail_address: gifts.mailAddress,
        mailed_at: exportedTime(gifts.mailedAt),
        first_played_at: exportedTime(gifts.firstPlayedAt),
        thanks: gifts.thanks,
        photo: exportedLink('/api/orders/', gift_photos.order, '/share/photo'),
      })
      .from(orders)
      .leftJoin(gifts, eq(gifts.orderId, orders.id))
      .leftJoin(gift_photos, eq(gift_photos.order, orders.id))
      .where(eq(orders.user, user.id))
      .orderBy(orders.createdAt),
  }),

  async erase(req, user) {
    await database(req).delete(gifts).where(inOrdersOf(user, gifts.orderId))
    await removePhotos(req, inOrdersOf(user, gift_photos.order))
    await eraseOrderMails(req, user, ['gift', 'gift-thanks'])
  },
}
