import { sql } from '@payloadcms/db-postgres'
import { query } from '../../../adapters/database.ts'
import { ordersOf, type PersonalData } from '../../../http/personal-data.ts'

export const mailData: PersonalData = {
  collect: async (req, user) => ({
    mails: await query(
      req,
      sql`select subject, status, created_at from mails where "to" = ${user.email} order by created_at`,
    ),
  }),

  async erase(req, user) {
    // An alert about one of their orders that has not reached the admins yet is still sent.
    await query(
      req,
      sql`delete from mails where "to" = ${user.email}
        or (reply_to = ${user.email} and ${Boolean(user.confirmed)})
        or (order_id in ${ordersOf(user)} and status in ('sent', 'failed'))`,
    )
  },

  async followAddress(req, from, to) {
    // A warning that is on its way to the old address must still get there.
    await query(req, sql`update mails set "to" = ${to} where "to" = ${from} and status = 'sent'`)
    await query(req, sql`update mails set reply_to = ${to} where reply_to = ${from}`)
  },
}
