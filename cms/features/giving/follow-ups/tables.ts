import {
  bigserial,
  index,
  pgTable,
  text,
  timestamp,
  uniqueIndex,
  uuid,
} from '@payloadcms/db-postgres/drizzle/pg-core'
import { users } from '../../../db-schema.ts'
import type {
  ConsentChange,
  ConsentPlace,
  FollowUpKind,
  ReminderKind,
} from '../../../domain/giving/follow-ups.ts'

const withZone = { withTimezone: true }
const goesWithUser = [() => users.id, { onDelete: 'cascade' }] as const

/** One row for each mail about each song, which is what keeps it from being sent twice. */
export const followUps = pgTable(
  'follow_ups',
  {
    id: uuid('id').primaryKey().defaultRandom(),
    userId: uuid('user_id')
      .notNull()
      .references(...goesWithUser),
    kind: text('kind').$type<FollowUpKind>().notNull(),
    /** A reminder names the draft, which outlives an edited order. A review request names the order. */
    songId: uuid('song_id').notNull(),
    /** Null once withdrawn, and for a review request. */
    consentedAt: timestamp('consented_at', withZone),
    /** When the sweep next looks at it. Null when there is nothing more to decide. */
    lookAt: timestamp('look_at', withZone),
    /** Set once, as its mail joins the outbox. */
    queuedAt: timestamp('queued_at', withZone),
    mailId: uuid('mail_id'),
    /** Why it never joined the outbox, in words for staff. */
    whyNot: text('why_not'),
  },
  (table) => [
    uniqueIndex('follow_ups_song_idx').on(table.userId, table.kind, table.songId),
    index('follow_ups_look_at_idx').on(table.lookAt),
  ],
)
export type FollowUp = typeof followUps.$inferSelect

/** Every yes and no, with the words that stood beside it. Rows are only added. */
export const mailConsents = pgTable(
  'mail_consents',
  {
    id: bigserial('id', { mode: 'number' }).primaryKey(),
    userId: uuid('user_id')
      .notNull()
      .references(...goesWithUser),
    at: timestamp('at', withZone).notNull().defaultNow(),
    change: text('change').$type<ConsentChange>().notNull(),
    /** Null, as is the song, where it is about all follow-up mails. */
    kind: text('kind').$type<ReminderKind>(),
    songId: uuid('song_id'),
    wording: text('wording').notNull(),
    place: text('place').$type<ConsentPlace>().notNull(),
  },
  (table) => [index('mail_consents_user_idx').on(table.userId, table.id)],
)

export const unsubscribed = pgTable('unsubscribed', {
  userId: uuid('user_id')
    .primaryKey()
    .references(...goesWithUser),
  at: timestamp('at', withZone).notNull(),
})
