import { pgTable, text } from '@payloadcms/db-postgres/drizzle/pg-core'

/** What the last check found missing and still needed. Admins have been told of each. */
export const missingFiles = pgTable('missing_files', {
  filename: text('filename').primaryKey(),
})
