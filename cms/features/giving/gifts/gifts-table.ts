import {
  boolean,
  index,
  pgTable,
  text,
  timestamp,
  uuid,
} from '@payloadcms/db-postgres/drizzle/pg-core'
import { goesWithOrder } from '../../orders/record/orders-table.ts'

const withZone = { withTimezone: true }

/** One for each order that was ever shared. Not a collection: the token opens the song to anyone. */
export const gifts = pgTable(
  'gifts',
  {
    orderId: uuid('order_id')
      .primaryKey()
      .references(...goesWithOrder),
    /** Null while the link is revoked. */
    token: text('token').unique(),
    dedication: text('dedication').notNull().default(''),
    signature: text('signature').notNull().default(''),
    allowDownload: boolean('allow_download').notNull().default(false),
    linkPreview: boolean('link_preview').notNull().default(false),
    /** Staff have `asked` to show it to everyone, and it is `shown` once its customer agrees. */
    example: text('example', { enum: ['asked', 'shown'] }),
    revealAt: timestamp('reveal_at', withZone),
    timeZone: text('time_zone').notNull().default('UTC'),
    mailName: text('mail_name'),
    mailAddress: text('mail_address'),
    mailedAt: timestamp('mailed_at', withZone),
    /** Whether the link has been renewed or revoked since it was last mailed. */
    mailedLinkClosed: boolean('mailed_link_closed').notNull().default(false),
    firstPlayedAt: timestamp('first_played_at', withZone),
    thanks: text('thanks'),
    thankedAt: timestamp('thanked_at', withZone),
  },
  ({ example }) => [index('gifts_example_idx').on(example)],
)

export type GiftRow = typeof gifts.$inferSelect
