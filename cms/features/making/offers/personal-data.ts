import { and, eq, isNotNull } from '@payloadcms/db-postgres/drizzle'
import { orders } from '../../../db-schema.ts'
import { idOf } from '../../../domain/values/id-of.ts'
import type { PersonalData } from '../../../http/personal-data.ts'
import { alertAdmins } from '../../orders/notices/alert-admins.ts'
import { lockOrders } from '../../orders/record/order-store.ts'
import { isOpen } from '../../orders/stage/order-stage.ts'

/** Orders belong to the profile and outlast its login. An offer runs out; accepted work would not. */
export const artistWorkData: PersonalData = {
  async erase(req, user) {
    const artistId = idOf(user.artist)
    if (!artistId) return
    const isUnfinished = and(eq(orders.artist, artistId), isNotNull(orders.acceptedAt), isOpen)
    for (const order of await lockOrders(req, isUnfinished)) {
      await alertAdmins(req, order, {
        kind: 'login-gone-alert',
        heading: "An order's artist no longer has a login",
        detail: 'Their account was deleted. Reassign the order, or upload the song for them.',
      })
    }
  },
}
