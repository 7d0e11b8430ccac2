import { eq } from '@payloadcms/db-postgres/drizzle'
import { database } from '../../../adapters/database.ts'
import { contact_messages } from '../../../db-schema.ts'
import { exportedTime, type PersonalData } from '../../../http/personal-data.ts'

const { fullName, email, phone, subject, message, createdAt } = contact_messages

/** Messages name only an address, so they are those of the account that has proved it. */
export const contactData: PersonalData = {
  collect: async (req, user) => ({
    contact_messages: await database(req)
      .select({ full_name: fullName, phone, subject, message, created_at: exportedTime(createdAt) })
      .from(contact_messages)
      .where(eq(email, user.email))
      .orderBy(createdAt),
  }),

  async erase(req, user) {
    if (user.confirmed) await database(req).delete(contact_messages).where(eq(email, user.email))
  },

  async followAddress(req, from, to) {
    await database(req).update(contact_messages).set({ email: to }).where(eq(email, from))
  },
}
