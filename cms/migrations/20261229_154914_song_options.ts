import { type MigrateUpArgs, type MigrateDownArgs, sql } from '@payloadcms/db-postgres'

export async function up({ db, payload, req }: MigrateUpArgs): Promise<void> {
  await db.execute(sql`
   CREATE TYPE "public"."enum_occasions_tint" AS ENUM('blush', 'rose', 'apricot', 'honey', 'sage', 'sea', 'sky', 'sand');
  CREATE TYPE "public"."enum_occasions_art" AS ENUM('rings', 'ribbons', 'sunsets', 'candles', 'flowers', 'arches', 'patterns', 'hills');
  CREATE TYPE "public"."enum_occasions_season_from_month" AS ENUM('1', '2', '3', '4', '5', '6', '7', '8', '9', '10', '11', '12');
  CREATE TYPE "public"."enum_occasions_season_to_month" AS ENUM('1', '2', '3', '4', '5', '6', '7', '8', '9', '10', '11', '12');
  CREATE TYPE "public"."enum_occasions_status" AS ENUM('draft', 'published');
  CREATE TYPE "public"."enum__occasions_v_version_tint" AS ENUM('blush', 'rose', 'apricot', 'honey', 'sage', 'sea', 'sky', 'sand');
  CREATE TYPE "public"."enum__occasions_v_version_art" AS ENUM('rings', 'ribbons', 'sunsets', 'candles', 'flowers', 'arches', 'patterns', 'hills');
  CREATE TYPE "public"."enum__occasions_v_version_season_from_month" AS ENUM('1', '2', '3', '4', '5', '6', '7', '8', '9', '10', '11', '12');
  CREATE TYPE "public"."enum__occasions_v_version_season_to_month" AS ENUM('1', '2', '3', '4', '5', '6', '7', '8', '9', '10', '11', '12');
  CREATE TYPE "public"."enum__occasions_v_version_status" AS ENUM('draft', 'published');
  CREATE TYPE "public"."enum_genres_status" AS ENUM('draft', 'published');
  CREATE TYPE "public"."enum__genres_v_version_status" AS ENUM('draft', 'published');
  CREATE TYPE "public"."enum_moods_status" AS ENUM('draft', 'published');
  CREATE TYPE "public"."enum__moods_v_version_status" AS ENUM('draft', 'published');
  CREATE TABLE "occasions" (
  	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
  	"_order" varchar,
  	"publish_at" timestamp(3) with time zone,
  	"unpublish_at" timestamp(3) with time zone,
  	"name" varchar,
  	"key" varchar,
  	"active" boolean DEFAULT true,
  	"quiet" boolean DEFAULT false,
  	"landing_page" boolean DEFAULT true,
  	"hint" varchar,
  	"tint" "enum_occasions_tint",
  	"art" "enum_occasions_art",
  	"sleeve_title" varchar,
  	"dedication" varchar,
  	"plural" varchar,
  	"question" varchar,
  	"moments" varchar,
  	"season_from_month" "enum_occasions_season_from_month",
  	"season_from_day" numeric,
  	"season_to_month" "enum_occasions_season_to_month",
  	"season_to_day" numeric,
  	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"_status" "enum_occasions_status" DEFAULT 'draft'
  );
  
  CREATE TABLE "occasions_texts" (
  	"id" serial PRIMARY KEY NOT NULL,
  	"order" integer NOT NULL,
  	"parent_id" uuid NOT NULL,
  	"path" varchar NOT NULL,
  	"text" varchar
  );
  
  CREATE TABLE "_occasions_v" (
  	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
  	"parent_id" uuid,
  	"version__order" varchar,
  	"version_publish_at" timestamp(3) with time zone,
  	"version_unpublish_at" timestamp(3) with time zone,
  	"version_name" varchar,
  	"version_key" varchar,
  	"version_active" boolean DEFAULT true,
  	"version_quiet" boolean DEFAULT false,
  	"version_landing_page" boolean DEFAULT true,
  	"version_hint" varchar,
  	"version_tint" "enum__occasions_v_version_tint",
  	"version_art" "enum__occasions_v_version_art",
  	"version_sleeve_title" varchar,
  	"version_dedication" varchar,
  	"version_plural" varchar,
  	"version_question" varchar,
  	"version_moments" varchar,
  	"version_season_from_month" "enum__occasions_v_version_season_from_month",
  	"version_season_from_day" numeric,
  	"version_season_to_month" "enum__occasions_v_version_season_to_month",
  	"version_season_to_day" numeric,
  	"version_updated_at" timestamp(3) with time zone,
  	"version_created_at" timestamp(3) with time zone,
  	"version__status" "enum__occasions_v_version_status" DEFAULT 'draft',
  	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"latest" boolean
  );
  
  CREATE TABLE "_occasions_v_texts" (
  	"id" serial PRIMARY KEY NOT NULL,
  	"order" integer NOT NULL,
  	"parent_id" uuid NOT NULL,
  	"path" varchar NOT NULL,
  	"text" varchar
  );
  
  CREATE TABLE "genres" (
  	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
  	"_order" varchar,
  	"publish_at" timestamp(3) with time zone,
  	"unpublish_at" timestamp(3) with time zone,
  	"name" varchar,
  	"key" varchar,
  	"active" boolean DEFAULT true,
  	"hint" varchar,
  	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"_status" "enum_genres_status" DEFAULT 'draft'
  );
  
  CREATE TABLE "_genres_v" (
  	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
  	"parent_id" uuid,
  	"version__order" varchar,
  	"version_publish_at" timestamp(3) with time zone,
  	"version_unpublish_at" timestamp(3) with time zone,
  	"version_name" varchar,
  	"version_key" varchar,
  	"version_active" boolean DEFAULT true,
  	"version_hint" varchar,
  	"version_updated_at" timestamp(3) with time zone,
  	"version_created_at" timestamp(3) with time zone,
  	"version__status" "enum__genres_v_version_status" DEFAULT 'draft',
  	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"latest" boolean
  );
  
  CREATE TABLE "moods" (
  	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
  	"_order" varchar,
  	"name" varchar,
  	"key" varchar,
  	"active" boolean DEFAULT true,
  	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"_status" "enum_moods_status" DEFAULT 'draft'
  );
  
  CREATE TABLE "_moods_v" (
  	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
  	"parent_id" uuid,
  	"version__order" varchar,
  	"version_name" varchar,
  	"version_key" varchar,
  	"version_active" boolean DEFAULT true,
  	"version_updated_at" timestamp(3) with time zone,
  	"version_created_at" timestamp(3) with time zone,
  	"version__status" "enum__moods_v_version_status" DEFAULT 'draft',
  	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"latest" boolean
  );
  
  CREATE TABLE "builder_hints" (
  	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
  	"steps_occasion_heading" varchar DEFAULT 'What is the occasion?' NOT NULL,
  	"steps_occasion_intro" varchar DEFAULT 'Every song starts with a reason. Choose the closest one.' NOT NULL,
  	"steps_style_heading" varchar DEFAULT 'How should it sound?' NOT NULL,
  	"steps_style_intro" varchar DEFAULT 'Think of what they turn up when it comes on in the car.' NOT NULL,
  	"steps_artist_heading" varchar DEFAULT 'Who should sing it?' NOT NULL,
  	"steps_artist_intro" varchar DEFAULT 'Listen and choose a voice, or leave the choice to us.' NOT NULL,
  	"steps_story_heading" varchar DEFAULT 'Tell us the story' NOT NULL,
  	"steps_story_intro" varchar DEFAULT 'Write as you would talk. The rhymes are the artist’s job.' NOT NULL,
  	"steps_package_heading" varchar DEFAULT 'Choose your package' NOT NULL,
  	"steps_package_intro" varchar DEFAULT 'Each is written and recorded for this story alone.' NOT NULL,
  	"steps_review_heading" varchar DEFAULT 'Review your order' NOT NULL,
  	"steps_review_intro" varchar DEFAULT 'One last look before it goes to the studio.' NOT NULL,
  	"quiet_steps_style_heading" varchar DEFAULT 'How should it sound?' NOT NULL,
  	"quiet_steps_style_intro" varchar DEFAULT 'Perhaps the music they loved, or the music that comforts you.' NOT NULL,
  	"quiet_steps_story_heading" varchar DEFAULT 'Tell us about them' NOT NULL,
  	"quiet_steps_story_intro" varchar DEFAULT 'Take the time you need. A few plain words are enough.' NOT NULL,
  	"quiet_steps_review_heading" varchar DEFAULT 'Review your order' NOT NULL,
  	"quiet_steps_review_intro" varchar DEFAULT 'Read it through when you are ready. You can change any part.' NOT NULL,
  	"fields_occasion_name" varchar DEFAULT 'A retirement, a new baby, a thank-you, an apology.' NOT NULL,
  	"fields_recipient_name" varchar DEFAULT 'The name as you would like to hear it sung.' NOT NULL,
  	"updated_at" timestamp(3) with time zone,
  	"created_at" timestamp(3) with time zone
  );
  
  ALTER TABLE "artists_genres" DISABLE ROW LEVEL SECURITY;
  ALTER TABLE "_artists_v_version_genres" DISABLE ROW LEVEL SECURITY;
  DROP TABLE "artists_genres" CASCADE;
  DROP TABLE "_artists_v_version_genres" CASCADE;
  ALTER TABLE "orders" ALTER COLUMN "occasion" SET DATA TYPE varchar;
  ALTER TABLE "orders" ALTER COLUMN "genre" SET DATA TYPE varchar;
  ALTER TABLE "orders" ALTER COLUMN "package" SET DATA TYPE varchar;
  ALTER TABLE "reviews" ALTER COLUMN "occasion" SET DATA TYPE varchar;
  ALTER TABLE "samples" ALTER COLUMN "occasion" SET DATA TYPE varchar;
  ALTER TABLE "samples" ALTER COLUMN "genre" SET DATA TYPE varchar;
  ALTER TABLE "samples" ALTER COLUMN "mood" SET DATA TYPE varchar;
  ALTER TABLE "packages" ALTER COLUMN "key" SET DATA TYPE varchar;
  ALTER TABLE "occasion_pages" ALTER COLUMN "occasion" SET DATA TYPE varchar;
  ALTER TABLE "_occasion_pages_v" ALTER COLUMN "version_occasion" SET DATA TYPE varchar;
  ALTER TABLE "orders" ADD COLUMN "theme" jsonb;
  ALTER TABLE "orders" ADD COLUMN "genre_name" varchar;
  ALTER TABLE "orders" ADD COLUMN "mood_name" varchar;
  ALTER TABLE "payload_locked_documents_rels" ADD COLUMN "occasions_id" uuid;
  ALTER TABLE "payload_locked_documents_rels" ADD COLUMN "genres_id" uuid;
  ALTER TABLE "payload_locked_documents_rels" ADD COLUMN "moods_id" uuid;
  ALTER TABLE "occasions_texts" ADD CONSTRAINT "occasions_texts_parent_fk" FOREIGN KEY ("parent_id") REFERENCES "public"."occasions"("id") ON DELETE cascade ON UPDATE no action;
  ALTER TABLE "_occasions_v" ADD CONSTRAINT "_occasions_v_parent_id_occasions_id_fk" FOREIGN KEY ("parent_id") REFERENCES "public"."occasions"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "_occasions_v_texts" ADD CONSTRAINT "_occasions_v_texts_parent_fk" FOREIGN KEY ("parent_id") REFERENCES "public"."_occasions_v"("id") ON DELETE cascade ON UPDATE no action;
  ALTER TABLE "_genres_v" ADD CONSTRAINT "_genres_v_parent_id_genres_id_fk" FOREIGN KEY ("parent_id") REFERENCES "public"."genres"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "_moods_v" ADD CONSTRAINT "_moods_v_parent_id_moods_id_fk" FOREIGN KEY ("parent_id") REFERENCES "public"."moods"("id") ON DELETE set null ON UPDATE no action;
  CREATE INDEX "occasions__order_idx" ON "occasions" USING btree ("_order");
  CREATE UNIQUE INDEX "occasions_key_idx" ON "occasions" USING btree ("key");
  CREATE INDEX "occasions_updated_at_idx" ON "occasions" USING btree ("updated_at");
  CREATE INDEX "occasions_created_at_idx" ON "occasions" USING btree ("created_at");
  CREATE INDEX "occasions__status_idx" ON "occasions" USING btree ("_status");
  CREATE INDEX "occasions_texts_order_parent" ON "occasions_texts" USING btree ("order","parent_id");
  CREATE INDEX "_occasions_v_parent_idx" ON "_occasions_v" USING btree ("parent_id");
  CREATE INDEX "_occasions_v_version_version__order_idx" ON "_occasions_v" USING btree ("version__order");
  CREATE INDEX "_occasions_v_version_version_key_idx" ON "_occasions_v" USING btree ("version_key");
  CREATE INDEX "_occasions_v_version_version_updated_at_idx" ON "_occasions_v" USING btree ("version_updated_at");
  CREATE INDEX "_occasions_v_version_version_created_at_idx" ON "_occasions_v" USING btree ("version_created_at");
  CREATE INDEX "_occasions_v_version_version__status_idx" ON "_occasions_v" USING btree ("version__status");
  CREATE INDEX "_occasions_v_created_at_idx" ON "_occasions_v" USING btree ("created_at");
  CREATE INDEX "_occasions_v_updated_at_idx" ON "_occasions_v" USING btree ("updated_at");
  CREATE INDEX "_occasions_v_latest_idx" ON "_occasions_v" USING btree ("latest");
  CREATE INDEX "_occasions_v_texts_order_parent" ON "_occasions_v_texts" USING btree ("order","parent_id");
  CREATE INDEX "genres__order_idx" ON "genres" USING btree ("_order");
  CREATE UNIQUE INDEX "genres_key_idx" ON "genres" USING btree ("key");
  CREATE INDEX "genres_updated_at_idx" ON "genres" USING btree ("updated_at");
  CREATE INDEX "genres_created_at_idx" ON "genres" USING btree ("created_at");
  CREATE INDEX "genres__status_idx" ON "genres" USING btree ("_status");
  CREATE INDEX "_genres_v_parent_idx" ON "_genres_v" USING btree ("parent_id");
  CREATE INDEX "_genres_v_version_version__order_idx" ON "_genres_v" USING btree ("version__order");
  CREATE INDEX "_genres_v_version_version_key_idx" ON "_genres_v" USING btree ("version_key");
  CREATE INDEX "_genres_v_version_version_updated_at_idx" ON "_genres_v" USING btree ("version_updated_at");
  CREATE INDEX "_genres_v_version_version_created_at_idx" ON "_genres_v" USING btree ("version_created_at");
  CREATE INDEX "_genres_v_version_version__status_idx" ON "_genres_v" USING btree ("version__status");
  CREATE INDEX "_genres_v_created_at_idx" ON "_genres_v" USING btree ("created_at");
  CREATE INDEX "_genres_v_updated_at_idx" ON "_genres_v" USING btree ("updated_at");
  CREATE INDEX "_genres_v_latest_idx" ON "_genres_v" USING btree ("latest");
  CREATE INDEX "moods__order_idx" ON "moods" USING btree ("_order");
  CREATE UNIQUE INDEX "moods_key_idx" ON "moods" USING btree ("key");
  CREATE INDEX "moods_updated_at_idx" ON "moods" USING btree ("updated_at");
  CREATE INDEX "moods_created_at_idx" ON "moods" USING btree ("created_at");
  CREATE INDEX "moods__status_idx" ON "moods" USING btree ("_status");
  CREATE INDEX "_moods_v_parent_idx" ON "_moods_v" USING btree ("parent_id");
  CREATE INDEX "_moods_v_version_version__order_idx" ON "_moods_v" USING btree ("version__order");
  CREATE INDEX "_moods_v_version_version_key_idx" ON "_moods_v" USING btree ("version_key");
  CREATE INDEX "_moods_v_version_version_updated_at_idx" ON "_moods_v" USING btree ("version_updated_at");
  CREATE INDEX "_moods_v_version_version_created_at_idx" ON "_moods_v" USING btree ("version_created_at");
  CREATE INDEX "_moods_v_version_version__status_idx" ON "_moods_v" USING btree ("version__status");
  CREATE INDEX "_moods_v_created_at_idx" ON "_moods_v" USING btree ("created_at");
  CREATE INDEX "_moods_v_updated_at_idx" ON "_moods_v" USING btree ("updated_at");
  CREATE INDEX "_moods_v_latest_idx" ON "_moods_v" USING btree ("latest");
  ALTER TABLE "payload_locked_documents_rels" ADD CONSTRAINT "payload_locked_documents_rels_occasions_fk" FOREIGN KEY ("occasions_id") REFERENCES "public"."occasions"("id") ON DELETE cascade ON UPDATE no action;
  ALTER TABLE "payload_locked_documents_rels" ADD CONSTRAINT "payload_locked_documents_rels_genres_fk" FOREIGN KEY ("genres_id") REFERENCES "public"."genres"("id") ON DELETE cascade ON UPDATE no action;
  ALTER TABLE "payload_locked_documents_rels" ADD CONSTRAINT "payload_locked_documents_rels_moods_fk" FOREIGN KEY ("moods_id") REFERENCES "public"."moods"("id") ON DELETE cascade ON UPDATE no action;
  CREATE INDEX "payload_locked_documents_rels_occasions_id_idx" ON "payload_locked_documents_rels" USING btree ("occasions_id");
  CREATE INDEX "payload_locked_documents_rels_genres_id_idx" ON "payload_locked_documents_rels" USING btree ("genres_id");
  CREATE INDEX "payload_locked_documents_rels_moods_id_idx" ON "payload_locked_documents_rels" USING btree ("moods_id");
  DROP TYPE "public"."enum_orders_occasion";
  DROP TYPE "public"."enum_orders_genre";
  DROP TYPE "public"."enum_orders_package";
  DROP TYPE "public"."enum_reviews_occasion";
  DROP TYPE "public"."enum_artists_genres";
  DROP TYPE "public"."enum__artists_v_version_genres";
  DROP TYPE "public"."enum_samples_occasion";
  DROP TYPE "public"."enum_samples_genre";
  DROP TYPE "public"."enum_samples_mood";
  DROP TYPE "public"."enum_packages_key";
  DROP TYPE "public"."enum_occasion_pages_occasion";
  DROP TYPE "public"."enum__occasion_pages_v_version_occasion";`)
}

export async function down({ db, payload, req }: MigrateDownArgs): Promise<void> {
  await db.execute(sql`
   CREATE TYPE "public"."enum_orders_occasion" AS ENUM('wedding', 'birthday', 'anniversary', 'memorial', 'graduation', 'other');
  CREATE TYPE "public"."enum_orders_genre" AS ENUM('pop', 'rock', 'country', 'rnb', 'acoustic', 'hiphop', 'latin', 'reggae', 'softrock', 'indie', 'folk', 'christian', 'other');
  CREATE TYPE "public"."enum_orders_package" AS ENUM('basic', 'premium', 'deluxe');
  CREATE TYPE "public"."enum_reviews_occasion" AS ENUM('wedding', 'birthday', 'anniversary', 'memorial', 'graduation', 'other');
  CREATE TYPE "public"."enum_artists_genres" AS ENUM('pop', 'rock', 'country', 'rnb', 'acoustic', 'hiphop', 'latin', 'reggae', 'softrock', 'indie', 'folk', 'christian', 'other');
  CREATE TYPE "public"."enum__artists_v_version_genres" AS ENUM('pop', 'rock', 'country', 'rnb', 'acoustic', 'hiphop', 'latin', 'reggae', 'softrock', 'indie', 'folk', 'christian', 'other');
  CREATE TYPE "public"."enum_samples_occasion" AS ENUM('wedding', 'birthday', 'anniversary', 'memorial', 'graduation', 'other', 'thank-you', 'love');
  CREATE TYPE "public"."enum_samples_genre" AS ENUM('pop', 'rock', 'country', 'rnb', 'acoustic', 'hiphop', 'latin', 'reggae', 'softrock', 'indie', 'folk', 'christian', 'other');
  CREATE TYPE "public"."enum_samples_mood" AS ENUM('happy', 'romantic', 'emotional', 'upbeat', 'sentimental', 'celebratory');
  CREATE TYPE "public"."enum_packages_key" AS ENUM('basic', 'premium', 'deluxe');
  CREATE TYPE "public"."enum_occasion_pages_occasion" AS ENUM('wedding', 'birthday', 'anniversary', 'memorial');
  CREATE TYPE "public"."enum__occasion_pages_v_version_occasion" AS ENUM('wedding', 'birthday', 'anniversary', 'memorial');
  CREATE TABLE "artists_genres" (
  	"order" integer NOT NULL,
  	"parent_id" uuid NOT NULL,
  	"value" "enum_artists_genres",
  	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL
  );
  
  CREATE TABLE "_artists_v_version_genres" (
  	"order" integer NOT NULL,
  	"parent_id" uuid NOT NULL,
  	"value" "enum__artists_v_version_genres",
  	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL
  );
  
  ALTER TABLE "occasions" DISABLE ROW LEVEL SECURITY;
  ALTER TABLE "occasions_texts" DISABLE ROW LEVEL SECURITY;
  ALTER TABLE "_occasions_v" DISABLE ROW LEVEL SECURITY;
  ALTER TABLE "_occasions_v_texts" DISABLE ROW LEVEL SECURITY;
  ALTER TABLE "genres" DISABLE ROW LEVEL SECURITY;
  ALTER TABLE "_genres_v" DISABLE ROW LEVEL SECURITY;
  ALTER TABLE "moods" DISABLE ROW LEVEL SECURITY;
  ALTER TABLE "_moods_v" DISABLE ROW LEVEL SECURITY;
  ALTER TABLE "builder_hints" DISABLE ROW LEVEL SECURITY;
  DROP TABLE "occasions" CASCADE;
  DROP TABLE "occasions_texts" CASCADE;
  DROP TABLE "_occasions_v" CASCADE;
  DROP TABLE "_occasions_v_texts" CASCADE;
  DROP TABLE "genres" CASCADE;
  DROP TABLE "_genres_v" CASCADE;
  DROP TABLE "moods" CASCADE;
  DROP TABLE "_moods_v" CASCADE;
  DROP TABLE "builder_hints" CASCADE;
  ALTER TABLE "payload_locked_documents_rels" DROP CONSTRAINT "payload_locked_documents_rels_occasions_fk";
  
  ALTER TABLE "payload_locked_documents_rels" DROP CONSTRAINT "payload_locked_documents_rels_genres_fk";
  
  ALTER TABLE "payload_locked_documents_rels" DROP CONSTRAINT "payload_locked_documents_rels_moods_fk";
  
  DROP INDEX "payload_locked_documents_rels_occasions_id_idx";
  DROP INDEX "payload_locked_documents_rels_genres_id_idx";
  DROP INDEX "payload_locked_documents_rels_moods_id_idx";
  ALTER TABLE "orders" ALTER COLUMN "occasion" SET DATA TYPE "public"."enum_orders_occasion" USING "occasion"::"public"."enum_orders_occasion";
  ALTER TABLE "orders" ALTER COLUMN "genre" SET DATA TYPE "public"."enum_orders_genre" USING "genre"::"public"."enum_orders_genre";
  ALTER TABLE "orders" ALTER COLUMN "package" SET DATA TYPE "public"."enum_orders_package" USING "package"::"public"."enum_orders_package";
  ALTER TABLE "reviews" ALTER COLUMN "occasion" SET DATA TYPE "public"."enum_reviews_occasion" USING "occasion"::"public"."enum_reviews_occasion";
  ALTER TABLE "samples" ALTER COLUMN "occasion" SET DATA TYPE "public"."enum_samples_occasion" USING "occasion"::"public"."enum_samples_occasion";
  ALTER TABLE "samples" ALTER COLUMN "genre" SET DATA TYPE "public"."enum_samples_genre" USING "genre"::"public"."enum_samples_genre";
  ALTER TABLE "samples" ALTER COLUMN "mood" SET DATA TYPE "public"."enum_samples_mood" USING "mood"::"public"."enum_samples_mood";
  ALTER TABLE "packages" ALTER COLUMN "key" SET DATA TYPE "public"."enum_packages_key" USING "key"::"public"."enum_packages_key";
  ALTER TABLE "occasion_pages" ALTER COLUMN "occasion" SET DATA TYPE "public"."enum_occasion_pages_occasion" USING "occasion"::"public"."enum_occasion_pages_occasion";
  ALTER TABLE "_occasion_pages_v" ALTER COLUMN "version_occasion" SET DATA TYPE "public"."enum__occasion_pages_v_version_occasion" USING "version_occasion"::"public"."enum__occasion_pages_v_version_occasion";
  ALTER TABLE "artists_genres" ADD CONSTRAINT "artists_genres_parent_fk" FOREIGN KEY ("parent_id") REFERENCES "public"."artists"("id") ON DELETE cascade ON UPDATE no action;
  ALTER TABLE "_artists_v_version_genres" ADD CONSTRAINT "_artists_v_version_genres_parent_fk" FOREIGN KEY ("parent_id") REFERENCES "public"."_artists_v"("id") ON DELETE cascade ON UPDATE no action;
  CREATE INDEX "artists_genres_order_idx" ON "artists_genres" USING btree ("order");
  CREATE INDEX "artists_genres_parent_idx" ON "artists_genres" USING btree ("parent_id");
  CREATE INDEX "_artists_v_version_genres_order_idx" ON "_artists_v_version_genres" USING btree ("order");
  CREATE INDEX "_artists_v_version_genres_parent_idx" ON "_artists_v_version_genres" USING btree ("parent_id");
  ALTER TABLE "orders" DROP COLUMN "theme";
  ALTER TABLE "orders" DROP COLUMN "genre_name";
  ALTER TABLE "orders" DROP COLUMN "mood_name";
  ALTER TABLE "payload_locked_documents_rels" DROP COLUMN "occasions_id";
  ALTER TABLE "payload_locked_documents_rels" DROP COLUMN "genres_id";
  ALTER TABLE "payload_locked_documents_rels" DROP COLUMN "moods_id";
  DROP TYPE "public"."enum_occasions_tint";
  DROP TYPE "public"."enum_occasions_art";
  DROP TYPE "public"."enum_occasions_season_from_month";
  DROP TYPE "public"."enum_occasions_season_to_month";
  DROP TYPE "public"."enum_occasions_status";
  DROP TYPE "public"."enum__occasions_v_version_tint";
  DROP TYPE "public"."enum__occasions_v_version_art";
  DROP TYPE "public"."enum__occasions_v_version_season_from_month";
  DROP TYPE "public"."enum__occasions_v_version_season_to_month";
  DROP TYPE "public"."enum__occasions_v_version_status";
  DROP TYPE "public"."enum_genres_status";
  DROP TYPE "public"."enum__genres_v_version_status";
  DROP TYPE "public"."enum_moods_status";
  DROP TYPE "public"."enum__moods_v_version_status";`)
}
