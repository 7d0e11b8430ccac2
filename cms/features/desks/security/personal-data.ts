import { sql } from '@payloadcms/db-postgres'
import { query } from '../../../adapters/database.ts'
import type { PersonalData } from '../../../http/personal-data.ts'

export const securityData: PersonalData = {
  collect: async (req, user) => ({
    devices: await query(
      req,
      sql`select description, last_login_at from known_devices where user_id = ${user.id}`,
    ),
    security_events: await query(
      req,
      sql`select event_type, created_at from security_events where user_id = ${user.id} order by created_at`,
    ),
  }),

  async erase(req, user) {
    await query(req, sql`update security_events set user_id = null where user_id = ${user.id}`)
    await query(req, sql`delete from fraud_signals where user_id = ${user.id}`)
    await query(req, sql`delete from fraud_checks where user_id = ${user.id}`)
  },
}
