import { type MigrateUpArgs, type MigrateDownArgs, sql } from '@payloadcms/db-postgres'

/** Written by hand: with these, an artist's latest delivery and offer are each one look-up. */
export async function up({ db }: MigrateUpArgs): Promise<void> {
  await db.execute(sql`
    SET LOCAL statement_timeout = 0;
    CREATE INDEX orders_last_delivery_idx ON orders (artist_id, delivered_at) WHERE delivered_at IS NOT NULL;
    CREATE INDEX offers_last_offer_idx ON offers (artist_id, created_at);
  `)
}

export async function down({ db }: MigrateDownArgs): Promise<void> {
  await db.execute(sql`DROP INDEX orders_last_delivery_idx, offers_last_offer_idx`)
}
