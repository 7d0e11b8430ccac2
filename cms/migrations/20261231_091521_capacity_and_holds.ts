import { type MigrateUpArgs, type MigrateDownArgs, sql } from '@payloadcms/db-postgres'

export async function up({ db, payload, req }: MigrateUpArgs): Promise<void> {
  await db.execute(sql`
   ALTER TABLE "orders" ADD COLUMN "promised_at" timestamp(3) with time zone;
  ALTER TABLE "orders" ADD COLUMN "held_artist" varchar;
  ALTER TABLE "orders" ADD COLUMN "held_until" timestamp(3) with time zone;
  ALTER TABLE "shop_settings" ADD COLUMN "songs_per_week" numeric;
  ALTER TABLE "artist_workloads" ADD COLUMN "songs_per_week" integer;
  ALTER TABLE "artist_workloads" ADD COLUMN "time_away" json DEFAULT '[]'::json NOT NULL;`)
}

export async function down({ db, payload, req }: MigrateDownArgs): Promise<void> {
  await db.execute(sql`
   ALTER TABLE "orders" DROP COLUMN "promised_at";
  ALTER TABLE "orders" DROP COLUMN "held_artist";
  ALTER TABLE "orders" DROP COLUMN "held_until";
  ALTER TABLE "shop_settings" DROP COLUMN "songs_per_week";
  ALTER TABLE "artist_workloads" DROP COLUMN "songs_per_week";
  ALTER TABLE "artist_workloads" DROP COLUMN "time_away";`)
}
