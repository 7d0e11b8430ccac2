import { sql } from '@payloadcms/db-postgres'
import { and, eq, isNotNull, or, type SQL } from '@payloadcms/db-postgres/drizzle'
import type { CollectionAfterChangeHook, PayloadRequest } from 'payload'
import { orders } from '../../../db-schema.ts'
import { idOf } from '../../../domain/values/id-of.ts'
import type { PersonalData } from '../../../http/personal-data.ts'
import type { User } from '../../../payload-types.ts'
import { alertAdmins } from '../../orders/notices/alert-admins.ts'
import { lockOrders } from '../../orders/record/order-store.ts'
import { isInstrumentalOwed, isOpen } from '../../orders/stage/order-stage.ts'
import { artistLogin } from '../../site/artists/artist-store.ts'

// Orders belong to an artist's profile and outlast its login, which leaves nobody to work on them.

/** The orders for which this account, as an artist, has something left to do. */
export function isWorkOf(user: User): SQL {
  const artistId = idOf(user.artist)
  if (!artistId) return sql`false`
  return sql`${and(eq(orders.artist, artistId), or(isOpen, isInstrumentalOwed))}`
}

/** An offer is left out, since it runs out and moves on by itself. */
async function reportLostLogin(req: PayloadRequest, user: User, why: string): Promise<void> {
  for (const order of await lockOrders(req, and(isWorkOf(user), isNotNull(orders.acceptedAt)))) {
    const step =
      order.status === 'completed'
        ? 'Upload the instrumental for them.'
        : 'Reassign the order, or upload the song for them.'
    await alertAdmins(req, order, {
      kind: 'login-gone-alert',
      heading: "An order's artist no longer has a login",
      detail: `${why} ${step}`,
    })
  }
}

export const artistWorkData: PersonalData = {
  orders: isWorkOf,
  erase: (req, user) => reportLostLogin(req, user, 'Their account was deleted.'),
}

/** A hook on users. A change of role drops the profile too. */
export const reportLeftProfile: CollectionAfterChangeHook<User> = async (change) => {
  const { previousDoc: before, operation, req } = change
  const artistId = idOf(before.artist)
  if (operation !== 'update' || !artistId || (await artistLogin(req, artistId))) return
  if (before.confirmed)
    await reportLostLogin(req, before, "Their account's role or profile was changed.")
}
