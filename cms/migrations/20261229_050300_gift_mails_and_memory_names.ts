import { type MigrateUpArgs, type MigrateDownArgs, sql } from '@payloadcms/db-postgres'

export async function up({ db, payload, req }: MigrateUpArgs): Promise<void> {
  await db.execute(sql`
   ALTER TABLE "memory_links" ADD COLUMN "name" text;
  ALTER TABLE "gifts" ADD COLUMN "mailed_link_closed" boolean DEFAULT false NOT NULL;`)
}

export async function down({ db, payload, req }: MigrateDownArgs): Promise<void> {
  await db.execute(sql`
   ALTER TABLE "memory_links" DROP COLUMN "name";
  ALTER TABLE "gifts" DROP COLUMN "mailed_link_closed";`)
}
