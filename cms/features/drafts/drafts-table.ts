import { index, jsonb, pgTable, timestamp, uuid } from '@payloadcms/db-postgres/drizzle/pg-core'

/** Payload owns this table; it is named here only so that a draft goes when its account does. */
const users = pgTable('users', { id: uuid('id').primaryKey() })

/** One draft for each account. Not a collection: nobody but its writer reads an unsent story. */
export const drafts = pgTable(
  'drafts',
  {
    userId: uuid('user_id')
      .primaryKey()
      .references(() => users.id, { onDelete: 'cascade' }),
    draft: jsonb('draft').notNull(),
    editedAt: timestamp('edited_at', { withTimezone: true }).notNull(),
  },
  (table) => [index('drafts_edited_at_idx').on(table.editedAt)],
)
