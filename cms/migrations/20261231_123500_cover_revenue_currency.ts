import { type MigrateDownArgs, type MigrateUpArgs, sql } from '@payloadcms/db-postgres'

/** Written by hand: Payload has no covering indexes. Revenue is summed in one currency, from this index alone. */
export async function up({ db }: MigrateUpArgs): Promise<void> {
  await db.execute(sql`
    DROP INDEX checkouts_revenue_idx;
    CREATE INDEX checkouts_revenue_idx ON checkouts (paid_at) INCLUDE (kind, status, kept, currency)
      WHERE paid_at IS NOT NULL;
  `)
}

export async function down({ db }: MigrateDownArgs): Promise<void> {
  await db.execute(sql`
    DROP INDEX checkouts_revenue_idx;
    CREATE INDEX checkouts_revenue_idx ON checkouts (paid_at) INCLUDE (kind, status, kept)
      WHERE paid_at IS NOT NULL;
  `)
}
