import { type MigrateUpArgs, type MigrateDownArgs, sql } from '@payloadcms/db-postgres'

/** Written by hand: Payload has no partial indexes. Without it the morning page reads every order. */
export async function up({ db }: MigrateUpArgs): Promise<void> {
  await db.execute(sql`
    CREATE INDEX orders_instrumental_owed_idx ON orders (due_at)
      WHERE status = 'completed' AND instrumental_id IS NULL AND lines @> '[{"kind": "instrumental"}]'
  `)
}

export async function down({ db }: MigrateDownArgs): Promise<void> {
  await db.execute(sql`DROP INDEX orders_instrumental_owed_idx`)
}
