import { sql } from '@payloadcms/db-postgres/drizzle'
import { query } from '../../../adapters/database.ts'
import { OPEN_STATUSES } from '../../../domain/orders/order-moves.ts'
import { idOf } from '../../../domain/values/id-of.ts'
import type { PersonalData } from '../../../http/personal-data.ts'
import { alertAdmins } from '../../orders/notices/alert-admins.ts'
import { withLockedOrder } from '../../orders/record/order-store.ts'

/** Orders belong to the profile and outlast its login. An offer runs out; accepted work would not. */
export const artistWorkData: PersonalData = {
  async erase(outer, user) {
    const unfinished = await query<{ id: string }>(
      outer,
      sql`select id from orders where artist_id = ${idOf(user.artist)}
        and accepted_at is not null and status in ${OPEN_STATUSES} order by id`,
    )
    for (const { id } of unfinished) {
      await withLockedOrder(outer, id, (req, order) =>
        alertAdmins(req, order, {
          kind: 'login-gone-alert',
          heading: "An order's artist no longer has a login",
          detail: 'Their account was deleted. Reassign the order, or upload the song for them.',
        }),
      )
    }
  },
}
