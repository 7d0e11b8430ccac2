import { type MigrateUpArgs, type MigrateDownArgs, sql } from '@payloadcms/db-postgres'

export async function up({ db, payload, req }: MigrateUpArgs): Promise<void> {
  await db.execute(sql`
   CREATE TYPE "public"."enum_orders_lyrics_state" AS ENUM('with_customer', 'changes_asked', 'approved', 'waived');
  CREATE TABLE "lyric_rounds" (
  	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
  	"order_id" uuid NOT NULL,
  	"number" integer NOT NULL,
  	"text" text NOT NULL,
  	"artist_id" uuid,
  	"sent_at" timestamp with time zone NOT NULL,
  	"outcome" text,
  	"closed_at" timestamp with time zone,
  	"note" text,
  	"marked_lines" integer[]
  );
  
  ALTER TABLE "orders" ADD COLUMN "approve_lyrics" boolean DEFAULT false;
  ALTER TABLE "orders" ADD COLUMN "lyrics_state" "enum_orders_lyrics_state";
  ALTER TABLE "orders" ADD COLUMN "lyrics_sent_at" timestamp(3) with time zone;
  ALTER TABLE "orders" ADD COLUMN "lyrics_seconds_used" numeric;
  ALTER TABLE "terms_of_sale" ADD COLUMN "lyrics_first" boolean DEFAULT true;
  ALTER TABLE "lyric_rounds" ADD CONSTRAINT "lyric_rounds_order_id_orders_id_fk" FOREIGN KEY ("order_id") REFERENCES "public"."orders"("id") ON DELETE cascade ON UPDATE no action;
  ALTER TABLE "lyric_rounds" ADD CONSTRAINT "lyric_rounds_artist_id_artists_id_fk" FOREIGN KEY ("artist_id") REFERENCES "public"."artists"("id") ON DELETE set null ON UPDATE no action;
  CREATE INDEX "lyric_rounds_order_idx" ON "lyric_rounds" USING btree ("order_id");`)
}

export async function down({ db, payload, req }: MigrateDownArgs): Promise<void> {
  await db.execute(sql`
   DROP TABLE "lyric_rounds" CASCADE;
  ALTER TABLE "orders" DROP COLUMN "approve_lyrics";
  ALTER TABLE "orders" DROP COLUMN "lyrics_state";
  ALTER TABLE "orders" DROP COLUMN "lyrics_sent_at";
  ALTER TABLE "orders" DROP COLUMN "lyrics_seconds_used";
  ALTER TABLE "terms_of_sale" DROP COLUMN "lyrics_first";
  DROP TYPE "public"."enum_orders_lyrics_state";`)
}
