import { type MigrateUpArgs, type MigrateDownArgs, sql } from '@payloadcms/db-postgres'

/** Written by hand: Payload has no partial or trigram indexes. Without them, lists read every order. */
export async function up({ db }: MigrateUpArgs): Promise<void> {
  await db.execute(sql`
    CREATE INDEX orders_queue_idx ON orders (artist_id) WHERE status IN ('paid', 'in_progress');
    CREATE EXTENSION IF NOT EXISTS pg_trgm;
    CREATE INDEX orders_search_idx ON orders USING gin (number gin_trgm_ops, recipient_name gin_trgm_ops)
      WITH (fastupdate = off);
    CREATE INDEX users_search_idx ON users USING gin (email gin_trgm_ops, full_name gin_trgm_ops)
      WITH (fastupdate = off);
    CREATE INDEX reviews_ratings_idx ON reviews (artist_id) INCLUDE (rating) WHERE approved
  `)
}

export async function down({ db }: MigrateDownArgs): Promise<void> {
  await db.execute(sql`DROP INDEX orders_queue_idx, orders_search_idx, users_search_idx, reviews_ratings_idx`)
}
