import { index, pgTable, text, timestamp, uuid } from '@payloadcms/db-postgres/drizzle/pg-core'
import { contact_messages, mails } from '../../../db-schema.ts'

export const contactAnswers = pgTable(
  'contact_answers',
  {
    id: uuid('id').primaryKey().defaultRandom(),
    messageId: uuid('message_id')
      .notNull()
      .references(() => contact_messages.id, { onDelete: 'cascade' }),
    text: text('text').notNull(),
    /** As it was then, since the account may be renamed or deleted. */
    staffName: text('staff_name').notNull(),
    /** The outbox alone knows whether the answer went. */
    mailId: uuid('mail_id').references(() => mails.id, { onDelete: 'set null' }),
    createdAt: timestamp('created_at', { withTimezone: true }).notNull(),
  },
  (table) => [
    index('contact_answers_message_idx').on(table.messageId),
    index('contact_answers_mail_idx').on(table.mailId),
  ],
)
