import { type MigrateUpArgs, sql } from '@payloadcms/db-postgres'

/**
 * Written by hand. An order has one offer at a time, so an earlier message is by the artist who had
 * the latest offer then.
 */
export async function up({ db }: MigrateUpArgs): Promise<void> {
  await db.execute(sql`
    SET LOCAL statement_timeout = 0;

    UPDATE order_messages message SET artist_id = (
      SELECT artist_id FROM offers
      WHERE order_id = message.order_id AND created_at <= message.created_at
      ORDER BY created_at DESC LIMIT 1
    ) WHERE author = 'artist';
  `)
}

/** The column goes with the migration before this one. */
export async function down(): Promise<void> {}
