import { type MigrateUpArgs, type MigrateDownArgs, sql } from '@payloadcms/db-postgres'

/** Written by hand: Payload has no partial indexes. Without them, lists and matching read every order. */
export async function up({ db }: MigrateUpArgs): Promise<void> {
  await db.execute(sql`
    CREATE INDEX orders_instrumental_owed_idx ON orders (due_at)
      WHERE status = 'completed' AND instrumental_id IS NULL AND lines @> '[{"kind": "instrumental"}]';
    CREATE INDEX orders_queue_idx ON orders (artist_id) WHERE status IN ('paid', 'in_progress');
    CREATE INDEX reviews_ratings_idx ON reviews (artist_id) INCLUDE (rating) WHERE approved;
  `)
}

export async function down({ db }: MigrateDownArgs): Promise<void> {
  await db.execute(sql`DROP INDEX orders_instrumental_owed_idx, orders_queue_idx, reviews_ratings_idx`)
}
