import { sql } from '@payloadcms/db-postgres'
import { query } from '../../../adapters/database.ts'
import type { PersonalData } from '../../../http/personal-data.ts'

/** Messages name only an address, so they are those of the account that has proved it. */
export const contactData: PersonalData = {
  collect: async (req, user) => ({
    contact_messages: await query(
      req,
      sql`select full_name, phone, subject, message, created_at from contact_messages
        where email = ${user.email} order by created_at`,
    ),
  }),

  async erase(req, user) {
    if (user.confirmed)
      await query(req, sql`delete from contact_messages where email = ${user.email}`)
  },

  async followAddress(req, from, to) {
    await query(req, sql`update contact_messages set email = ${to} where email = ${from}`)
  },
}
