import { customType } from '@payloadcms/db-postgres/drizzle/pg-core'

/** A time column of `db-schema.ts`. It is read as ISO 8601, as in Payload's own documents. */
export const isoTimestamp = customType<{ data: string; driverData: string }>({
  dataType: () => 'timestamp(3) with time zone',
  fromDriver: (stored) => new Date(stored).toISOString(),
})

/** PostgreSQL's `now()` stands still in a transaction, so its rows could not be put in order. */
export const isoNow = (): string => new Date().toISOString()
