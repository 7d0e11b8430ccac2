import {
  index,
  jsonb,
  pgTable,
  primaryKey,
  timestamp,
  uuid,
} from '@payloadcms/db-postgres/drizzle/pg-core'
import { users } from '../../../db-schema.ts'

/** Not a collection: nobody but its writer reads an unsent story. */
export const drafts = pgTable(
  'drafts',
  {
    userId: uuid('user_id')
      .notNull()
      .references(() => users.id, { onDelete: 'cascade' }),
    id: uuid('id').notNull(),
    draft: jsonb('draft').notNull(),
    /** By the writer's clock. */
    editedAt: timestamp('edited_at', { withTimezone: true }).notNull(),
    /** When a choice last changed, by the clock that also dates orders. */
    changedAt: timestamp('changed_at', { withTimezone: true }).notNull().defaultNow(),
    /** The last edit's login, and its time exactly as that browser gave it. */
    writer: jsonb('writer').$type<{ login: string; editedAt: number }>(),
  },
  (table) => [
    primaryKey({ columns: [table.userId, table.id] }),
    index('drafts_edited_at_idx').on(table.editedAt),
  ],
)
