import { type MigrateUpArgs, type MigrateDownArgs, sql } from '@payloadcms/db-postgres'

export async function up({ db, payload, req }: MigrateUpArgs): Promise<void> {
  await db.execute(sql`
   ALTER TYPE "public"."enum_songs_state" ADD VALUE 'withdrawn';
  ALTER TYPE "public"."enum_earnings_kind" ADD VALUE 'withdrawal';
  CREATE TABLE "missing_files" (
  	"filename" text PRIMARY KEY NOT NULL
  );
  
  ALTER TABLE "songs" ADD COLUMN "sound_notes" varchar;
  ALTER TABLE "songs" ADD COLUMN "sound" jsonb;
  ALTER TABLE "songs" ADD COLUMN "kept_details" jsonb;
  ALTER TABLE "order_messages" ADD COLUMN "artist_id" uuid;
  ALTER TABLE "revisions" ADD COLUMN "given_back_at" timestamp with time zone;`)
}

export async function down({ db, payload, req }: MigrateDownArgs): Promise<void> {
  await db.execute(sql`
   DROP TABLE "missing_files" CASCADE;
  ALTER TABLE "songs" ALTER COLUMN "state" SET DATA TYPE text;
  ALTER TABLE "songs" ALTER COLUMN "state" SET DEFAULT 'delivered'::text;
  DROP TYPE "public"."enum_songs_state";
  CREATE TYPE "public"."enum_songs_state" AS ENUM('waiting', 'sent_back', 'delivered', 'replaced');
  ALTER TABLE "songs" ALTER COLUMN "state" SET DEFAULT 'delivered'::"public"."enum_songs_state";
  ALTER TABLE "songs" ALTER COLUMN "state" SET DATA TYPE "public"."enum_songs_state" USING "state"::"public"."enum_songs_state";
  ALTER TABLE "earnings" ALTER COLUMN "kind" SET DATA TYPE text;
  DROP TYPE "public"."enum_earnings_kind";
  CREATE TYPE "public"."enum_earnings_kind" AS ENUM('share', 'adjustment', 'payout');
  ALTER TABLE "earnings" ALTER COLUMN "kind" SET DATA TYPE "public"."enum_earnings_kind" USING "kind"::"public"."enum_earnings_kind";
  ALTER TABLE "songs" DROP COLUMN "sound_notes";
  ALTER TABLE "songs" DROP COLUMN "sound";
  ALTER TABLE "songs" DROP COLUMN "kept_details";
  ALTER TABLE "order_messages" DROP COLUMN "artist_id";
  ALTER TABLE "revisions" DROP COLUMN "given_back_at";`)
}
