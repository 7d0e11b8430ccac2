import { eq, type SQL, sql } from '@payloadcms/db-postgres/drizzle'
import { database } from '../../../adapters/database.ts'
import { gift_messages, gift_photos, orders } from '../../../db-schema.ts'
import {
  exportedLink,
  exportedTime,
  inOrdersOf,
  type PersonalData,
} from '../../../http/personal-data.ts'
import { eraseOrderMails } from '../../platform/mail/personal-data.ts'
import { endExamples } from './example-gift.ts'
import { gifts } from './gifts-table.ts'
import { removeMessages } from './message-store.ts'
import { removePhotos } from './photo-store.ts'

const ofOrder = eq(gift_photos.order, orders.id)
const photoRoute = (): SQL => exportedLink('/api/orders/', orders.id, '/share/photo')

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
        link_preview: gifts.linkPreview,
        example: gifts.example,
        reveal_at: exportedTime(gifts.revealAt),
        time_zone: gifts.timeZone,
        mail_name: gifts.mailName,
        mail_address: gifts.mailAddress,
        mailed_at: exportedTime(gifts.mailedAt),
        first_played_at: exportedTime(gifts.firstPlayedAt),
        thanks: gifts.thanks,
        photo: sql`(select ${photoRoute()} from ${gift_photos} where ${ofOrder} limit 1)`,
        photos: sql`array(select ${photoRoute()} || '?size=tv&id=' || ${gift_photos.id}
          from ${gift_photos} where ${ofOrder} order by ${gift_photos.position})`,
        message: exportedLink('/api/orders/', gift_messages.order, '/share/message'),
      })
      .from(orders)
      .leftJoin(gifts, eq(gifts.orderId, orders.id))
      .leftJoin(gift_messages, eq(gift_messages.order, orders.id))
      .where(eq(orders.user, user.id))
      .orderBy(orders.createdAt),
  }),

  async erase(req, user) {
    await endExamples(req, inOrdersOf(user, gifts.orderId))
    await database(req).delete(gifts).where(inOrdersOf(user, gifts.orderId))
    await removePhotos(req, inOrdersOf(user, gift_photos.order))
    await removeMessages(req, inOrdersOf(user, gift_messages.order))
    await eraseOrderMails(req, user, ['gift', 'gift-thanks'])
  },
}
