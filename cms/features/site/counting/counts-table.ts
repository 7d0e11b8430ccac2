import {
  boolean,
  date,
  integer,
  pgTable,
  primaryKey,
  text,
} from '@payloadcms/db-postgres/drizzle/pg-core'

/** Sums for each of the shop's days. No row is about one visitor. */
export const visitCounts = pgTable(
  'visit_counts',
  {
    day: date('day').notNull(),
    source: text('source').notNull(),
    campaign: text('campaign').notNull(),
    landing: text('landing').notNull(),
    /** Empty for a visit and for the builder's first step, which come before the choice. */
    occasion: text('occasion').notNull(),
    fictional: boolean('fictional').notNull().default(false),
    visits: integer('visits').notNull().default(0),
    step1: integer('step_1').notNull().default(0),
    step2: integer('step_2').notNull().default(0),
    step3: integer('step_3').notNull().default(0),
    step4: integer('step_4').notNull().default(0),
    step5: integer('step_5').notNull().default(0),
    step6: integer('step_6').notNull().default(0),
  },
  ({ day, source, campaign, landing, occasion, fictional }) => [
    primaryKey({
      name: 'visit_counts_pk',
      columns: [day, source, campaign, landing, occasion, fictional],
    }),
  ],
)
