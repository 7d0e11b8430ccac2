import { type MigrateUpArgs, type MigrateDownArgs, sql } from '@payloadcms/db-postgres'

export async function up({ db, payload, req }: MigrateUpArgs): Promise<void> {
  await db.execute(sql`
   ALTER TYPE "public"."enum_refunds_origin" ADD VALUE 'surcharge' BEFORE 'cancellation';
  CREATE TABLE "artist_rates" (
  	"artist_id" uuid PRIMARY KEY NOT NULL,
  	"share" integer,
  	"surcharge" integer DEFAULT 0 NOT NULL
  );
  
  ALTER TABLE "orders" ADD COLUMN "language" varchar;
  ALTER TABLE "orders" ADD COLUMN "usual_share" numeric;
  ALTER TABLE "orders" ADD COLUMN "surcharge_returned" boolean;
  ALTER TABLE "offers" ADD COLUMN "share" numeric;
  ALTER TABLE "artists" ADD COLUMN "request" jsonb;
  ALTER TABLE "_artists_v" ADD COLUMN "version_request" jsonb;
  ALTER TABLE "samples" ADD COLUMN "waiting_for" varchar;
  ALTER TABLE "photos" ADD COLUMN "waiting_for" varchar;
  CREATE INDEX "samples_waiting_for_idx" ON "samples" USING btree ("waiting_for");
  CREATE INDEX "photos_waiting_for_idx" ON "photos" USING btree ("waiting_for");`)
}

export async function down({ db, payload, req }: MigrateDownArgs): Promise<void> {
  await db.execute(sql`
   ALTER TABLE "artist_rates" DISABLE ROW LEVEL SECURITY;
  DROP TABLE "artist_rates" CASCADE;
  ALTER TABLE "refunds" ALTER COLUMN "origin" SET DATA TYPE text;
  DROP TYPE "public"."enum_refunds_origin";
  CREATE TYPE "public"."enum_refunds_origin" AS ENUM('admin', 'shop', 'cancellation', 'surplus', 'stripe', 'other');
  ALTER TABLE "refunds" ALTER COLUMN "origin" SET DATA TYPE "public"."enum_refunds_origin" USING "origin"::"public"."enum_refunds_origin";
  DROP INDEX "samples_waiting_for_idx";
  DROP INDEX "photos_waiting_for_idx";
  ALTER TABLE "orders" DROP COLUMN "language";
  ALTER TABLE "orders" DROP COLUMN "usual_share";
  ALTER TABLE "orders" DROP COLUMN "surcharge_returned";
  ALTER TABLE "offers" DROP COLUMN "share";
  ALTER TABLE "artists" DROP COLUMN "request";
  ALTER TABLE "_artists_v" DROP COLUMN "version_request";
  ALTER TABLE "samples" DROP COLUMN "waiting_for";
  ALTER TABLE "photos" DROP COLUMN "waiting_for";`)
}
