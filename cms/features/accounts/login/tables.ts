import {
  boolean,
  index,
  integer,
  pgTable,
  primaryKey,
  text,
  timestamp,
  uuid,
} from '@payloadcms/db-postgres/drizzle/pg-core'
import { users } from '../../../db-schema.ts'

// None of this is on the user's row, which Payload rewrites whole from an earlier read.

const goesWithUser = [() => users.id, { onDelete: 'cascade' }] as const

export const passwords = pgTable('passwords', {
  userId: uuid('user_id')
    .primaryKey()
    .references(...goesWithUser),
  hash: text('hash').notNull(),
})

/** One row for each browser or program that is logged in. */
export const logins = pgTable(
  'logins',
  {
    id: uuid('id').primaryKey().defaultRandom(),
    userId: uuid('user_id')
      .notNull()
      .references(...goesWithUser),
    createdAt: timestamp('created_at', { withTimezone: true }).notNull().defaultNow(),
    expiresAt: timestamp('expires_at', { withTimezone: true }).notNull(),
    mfaPassedAt: timestamp('mfa_passed_at', { withTimezone: true }),
    /** The sealed TOTP secret that this login was shown and has not yet confirmed. */
    pendingSecret: text('offered_secret'),
    /** It was made with a mailed code, and so can never pass TOTP. */
    byCode: boolean('by_code').notNull().default(false),
  },
  (table) => [index('logins_user_idx').on(table.userId)],
)

export const knownDevices = pgTable(
  'known_devices',
  {
    userId: uuid('user_id')
      .notNull()
      .references(...goesWithUser),
    fingerprint: text('fingerprint').notNull(),
    description: text('description').notNull(),
    lastLoginAt: timestamp('last_login_at', { withTimezone: true }).notNull(),
  },
  (table) => [primaryKey({ columns: [table.userId, table.fingerprint] })],
)

export const failedAttempts = pgTable('failed_attempts', {
  key: text('key').primaryKey(),
  failures: integer('failures').notNull(),
  expiresAt: timestamp('expires_at', { withTimezone: true }).notNull(),
})

/** The mailed codes that still work. The address and the code are both kept as keyed hashes. */
export const mailedCodes = pgTable(
  'mailed_codes',
  {
    id: uuid('id').primaryKey().defaultRandom(),
    address: text('address').notNull(),
    hash: text('hash').notNull(),
    triesLeft: integer('tries_left').notNull(),
    expiresAt: timestamp('expires_at', { withTimezone: true }).notNull(),
  },
  (table) => [index('mailed_codes_address_idx').on(table.address)],
)
