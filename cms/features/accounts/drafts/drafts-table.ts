import { index, jsonb, pgTable, timestamp, uuid } from '@payloadcms/db-postgres/drizzle/pg-core'
import { users } from '../../../db-schema.ts'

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
