import { eq, or, type SQL } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest, Where } from 'payload'
import { database } from '../../../adapters/database.ts'
import { contact_messages } from '../../../db-schema.ts'
import { exportedTime, type PersonalData } from '../../../http/personal-data.ts'
import type { User } from '../../../payload-types.ts'
import { contactAnswers } from './answers-table.ts'

const { id, fullName, email, phone, subject, message, sender, createdAt } = contact_messages

/** A condition on messages: those that name the account's address, or were sent from its login. */
export function isFrom(user: Pick<User, 'id' | 'email'>): SQL | undefined {
  return or(eq(email, user.email), eq(sender, user.id))
}

/** The mail log forgets the account's own address by itself, but not another that they typed. */
async function eraseMailsToOtherAddresses(req: PayloadRequest, user: User): Promise<void> {
  const sent = await database(req)
    .select({ address: email, mailId: contactAnswers.mailId })
    .from(contact_messages)
    .leftJoin(contactAnswers, eq(contactAnswers.messageId, id))
    .where(eq(sender, user.id))
  for (const { address, mailId } of sent.filter((each) => each.address !== user.email)) {
    const where: Where = {
      or: [
        { kind: { equals: 'contact-message' }, replyTo: { equals: address } },
        { kind: { equals: 'contact-received' }, to: { equals: address } },
        ...(mailId ? [{ id: { equals: mailId } }] : []),
      ],
    }
    await req.payload.delete({ collection: 'mails', where, depth: 0, req })
  }
}

/** A message that names only an address is that of the account that has proved it. */
export const contactData: PersonalData = {
  collect: async (req, user) => ({
    contact_messages: await database(req)
      .select({ full_name: fullName, phone, subject, message, created_at: exportedTime(createdAt) })
      .from(contact_messages)
      .where(isFrom(user))
      .orderBy(createdAt),
    contact_answers: await database(req)
      .select({
        to_message_of: exportedTime(createdAt),
        text: contactAnswers.text,
        created_at: exportedTime(contactAnswers.createdAt),
      })
      .from(contactAnswers)
      .innerJoin(contact_messages, eq(id, contactAnswers.messageId))
      .where(isFrom(user))
      .orderBy(contactAnswers.createdAt),
  }),

  // The answers go with their messages.
  async erase(req, user) {
    if (!user.confirmed) return
    await eraseMailsToOtherAddresses(req, user)
    await database(req).delete(contact_messages).where(isFrom(user))
  },

  async followAddress(req, from, to) {
    await database(req).update(contact_messages).set({ email: to }).where(eq(email, from))
  },
}
