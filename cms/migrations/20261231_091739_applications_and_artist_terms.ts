import { type MigrateUpArgs, type MigrateDownArgs, sql } from '@payloadcms/db-postgres'

export async function up({ db, payload, req }: MigrateUpArgs): Promise<void> {
  await db.execute(sql`
   CREATE TYPE "public"."enum_artist_applications_status" AS ENUM('waiting', 'approved', 'declined');
  CREATE TYPE "public"."enum_join_page_status" AS ENUM('draft', 'published');
  CREATE TYPE "public"."enum__join_page_v_version_status" AS ENUM('draft', 'published');
  CREATE TYPE "public"."enum_artist_terms_status" AS ENUM('draft', 'published');
  CREATE TYPE "public"."enum__artist_terms_v_version_status" AS ENUM('draft', 'published');
  ALTER TYPE "public"."enum_menus_header_to" ADD VALUE 'join';
  ALTER TYPE "public"."enum_menus_footer_links_to" ADD VALUE 'join';
  ALTER TYPE "public"."enum_banner_to" ADD VALUE 'join';
  CREATE TABLE "artist_applications" (
  	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
  	"name" varchar,
  	"email" varchar,
  	"bio" varchar,
  	"message" varchar,
  	"genres" jsonb NOT NULL,
  	"languages" jsonb NOT NULL,
  	"status" "enum_artist_applications_status" DEFAULT 'waiting',
  	"decided_at" timestamp(3) with time zone,
  	"decided_by_id" uuid,
  	"note" varchar,
  	"artist_id" uuid,
  	"key" varchar,
  	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL
  );
  
  CREATE TABLE "application_recordings" (
  	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
  	"application_id" uuid,
  	"name" varchar NOT NULL,
  	"seconds" numeric NOT NULL,
  	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"url" varchar,
  	"thumbnail_u_r_l" varchar,
  	"filename" varchar,
  	"mime_type" varchar,
  	"filesize" numeric,
  	"width" numeric,
  	"height" numeric
  );
  
  CREATE TABLE "terms_versions" (
  	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
  	"title" varchar,
  	"version" numeric NOT NULL,
  	"changes" varchar,
  	"html" varchar NOT NULL,
  	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL
  );
  
  CREATE TABLE "terms_acceptances" (
  	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
  	"accepted_by" varchar NOT NULL,
  	"artist_id" uuid,
  	"terms_id" uuid NOT NULL,
  	"user_id" uuid,
  	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL
  );
  
  CREATE TABLE "join_page_points" (
  	"_order" integer NOT NULL,
  	"_parent_id" uuid NOT NULL,
  	"id" varchar PRIMARY KEY NOT NULL,
  	"title" varchar,
  	"text" varchar
  );
  
  CREATE TABLE "join_page" (
  	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
  	"publish_at" timestamp(3) with time zone,
  	"open" boolean DEFAULT true,
  	"heading" varchar,
  	"intro" varchar,
  	"closed_note" varchar,
  	"description" varchar,
  	"meta_title" varchar,
  	"meta_image_id" uuid,
  	"_status" "enum_join_page_status" DEFAULT 'draft',
  	"updated_at" timestamp(3) with time zone,
  	"created_at" timestamp(3) with time zone
  );
  
  CREATE TABLE "_join_page_v_version_points" (
  	"_order" integer NOT NULL,
  	"_parent_id" uuid NOT NULL,
  	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
  	"title" varchar,
  	"text" varchar,
  	"_uuid" varchar
  );
  
  CREATE TABLE "_join_page_v" (
  	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
  	"version_publish_at" timestamp(3) with time zone,
  	"version_open" boolean DEFAULT true,
  	"version_heading" varchar,
  	"version_intro" varchar,
  	"version_closed_note" varchar,
  	"version_description" varchar,
  	"version_meta_title" varchar,
  	"version_meta_image_id" uuid,
  	"version__status" "enum__join_page_v_version_status" DEFAULT 'draft',
  	"version_updated_at" timestamp(3) with time zone,
  	"version_created_at" timestamp(3) with time zone,
  	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"latest" boolean
  );
  
  CREATE TABLE "artist_terms" (
  	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
  	"body" jsonb,
  	"changes" varchar,
  	"_status" "enum_artist_terms_status" DEFAULT 'draft',
  	"updated_at" timestamp(3) with time zone,
  	"created_at" timestamp(3) with time zone
  );
  
  CREATE TABLE "_artist_terms_v" (
  	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
  	"version_body" jsonb,
  	"version_changes" varchar,
  	"version__status" "enum__artist_terms_v_version_status" DEFAULT 'draft',
  	"version_updated_at" timestamp(3) with time zone,
  	"version_created_at" timestamp(3) with time zone,
  	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"latest" boolean
  );
  
  CREATE TABLE "artist_terms_waits" (
  	"artist_id" uuid PRIMARY KEY NOT NULL
  );
  
  ALTER TABLE "artist_applications" ADD CONSTRAINT "artist_applications_decided_by_id_users_id_fk" FOREIGN KEY ("decided_by_id") REFERENCES "public"."users"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "artist_applications" ADD CONSTRAINT "artist_applications_artist_id_artists_id_fk" FOREIGN KEY ("artist_id") REFERENCES "public"."artists"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "application_recordings" ADD CONSTRAINT "application_recordings_application_id_artist_applications_id_fk" FOREIGN KEY ("application_id") REFERENCES "public"."artist_applications"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "terms_acceptances" ADD CONSTRAINT "terms_acceptances_artist_id_artists_id_fk" FOREIGN KEY ("artist_id") REFERENCES "public"."artists"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "terms_acceptances" ADD CONSTRAINT "terms_acceptances_terms_id_terms_versions_id_fk" FOREIGN KEY ("terms_id") REFERENCES "public"."terms_versions"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "terms_acceptances" ADD CONSTRAINT "terms_acceptances_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "join_page_points" ADD CONSTRAINT "join_page_points_parent_id_fk" FOREIGN KEY ("_parent_id") REFERENCES "public"."join_page"("id") ON DELETE cascade ON UPDATE no action;
  ALTER TABLE "join_page" ADD CONSTRAINT "join_page_meta_image_id_photos_id_fk" FOREIGN KEY ("meta_image_id") REFERENCES "public"."photos"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "_join_page_v_version_points" ADD CONSTRAINT "_join_page_v_version_points_parent_id_fk" FOREIGN KEY ("_parent_id") REFERENCES "public"."_join_page_v"("id") ON DELETE cascade ON UPDATE no action;
  ALTER TABLE "_join_page_v" ADD CONSTRAINT "_join_page_v_version_meta_image_id_photos_id_fk" FOREIGN KEY ("version_meta_image_id") REFERENCES "public"."photos"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "artist_terms_waits" ADD CONSTRAINT "artist_terms_waits_artist_id_artists_id_fk" FOREIGN KEY ("artist_id") REFERENCES "public"."artists"("id") ON DELETE cascade ON UPDATE no action;
  CREATE INDEX "artist_applications_email_idx" ON "artist_applications" USING btree ("email");
  CREATE INDEX "artist_applications_status_idx" ON "artist_applications" USING btree ("status");
  CREATE INDEX "artist_applications_decided_by_idx" ON "artist_applications" USING btree ("decided_by_id");
  CREATE INDEX "artist_applications_artist_idx" ON "artist_applications" USING btree ("artist_id");
  CREATE UNIQUE INDEX "artist_applications_key_idx" ON "artist_applications" USING btree ("key");
  CREATE INDEX "artist_applications_updated_at_idx" ON "artist_applications" USING btree ("updated_at");
  CREATE INDEX "artist_applications_created_at_idx" ON "artist_applications" USING btree ("created_at");
  CREATE INDEX "application_recordings_application_idx" ON "application_recordings" USING btree ("application_id");
  CREATE INDEX "application_recordings_updated_at_idx" ON "application_recordings" USING btree ("updated_at");
  CREATE INDEX "application_recordings_created_at_idx" ON "application_recordings" USING btree ("created_at");
  CREATE UNIQUE INDEX "application_recordings_filename_idx" ON "application_recordings" USING btree ("filename");
  CREATE UNIQUE INDEX "terms_versions_version_idx" ON "terms_versions" USING btree ("version");
  CREATE INDEX "terms_versions_updated_at_idx" ON "terms_versions" USING btree ("updated_at");
  CREATE INDEX "terms_versions_created_at_idx" ON "terms_versions" USING btree ("created_at");
  CREATE INDEX "terms_acceptances_artist_idx" ON "terms_acceptances" USING btree ("artist_id");
  CREATE INDEX "terms_acceptances_terms_idx" ON "terms_acceptances" USING btree ("terms_id");
  CREATE INDEX "terms_acceptances_user_idx" ON "terms_acceptances" USING btree ("user_id");
  CREATE INDEX "terms_acceptances_updated_at_idx" ON "terms_acceptances" USING btree ("updated_at");
  CREATE INDEX "terms_acceptances_created_at_idx" ON "terms_acceptances" USING btree ("created_at");
  CREATE UNIQUE INDEX "user_artist_terms_idx" ON "terms_acceptances" USING btree ("user_id","artist_id","terms_id");
  CREATE INDEX "join_page_points_order_idx" ON "join_page_points" USING btree ("_order");
  CREATE INDEX "join_page_points_parent_id_idx" ON "join_page_points" USING btree ("_parent_id");
  CREATE INDEX "join_page_meta_meta_image_idx" ON "join_page" USING btree ("meta_image_id");
  CREATE INDEX "join_page__status_idx" ON "join_page" USING btree ("_status");
  CREATE INDEX "_join_page_v_version_points_order_idx" ON "_join_page_v_version_points" USING btree ("_order");
  CREATE INDEX "_join_page_v_version_points_parent_id_idx" ON "_join_page_v_version_points" USING btree ("_parent_id");
  CREATE INDEX "_join_page_v_version_meta_version_meta_image_idx" ON "_join_page_v" USING btree ("version_meta_image_id");
  CREATE INDEX "_join_page_v_version_version__status_idx" ON "_join_page_v" USING btree ("version__status");
  CREATE INDEX "_join_page_v_created_at_idx" ON "_join_page_v" USING btree ("created_at");
  CREATE INDEX "_join_page_v_updated_at_idx" ON "_join_page_v" USING btree ("updated_at");
  CREATE INDEX "_join_page_v_latest_idx" ON "_join_page_v" USING btree ("latest");
  CREATE INDEX "artist_terms__status_idx" ON "artist_terms" USING btree ("_status");
  CREATE INDEX "_artist_terms_v_version_version__status_idx" ON "_artist_terms_v" USING btree ("version__status");
  CREATE INDEX "_artist_terms_v_created_at_idx" ON "_artist_terms_v" USING btree ("created_at");
  CREATE INDEX "_artist_terms_v_updated_at_idx" ON "_artist_terms_v" USING btree ("updated_at");
  CREATE INDEX "_artist_terms_v_latest_idx" ON "_artist_terms_v" USING btree ("latest");`)
}

export async function down({ db, payload, req }: MigrateDownArgs): Promise<void> {
  await db.execute(sql`
   DROP TABLE "artist_applications" CASCADE;
  DROP TABLE "application_recordings" CASCADE;
  DROP TABLE "terms_versions" CASCADE;
  DROP TABLE "terms_acceptances" CASCADE;
  DROP TABLE "join_page_points" CASCADE;
  DROP TABLE "join_page" CASCADE;
  DROP TABLE "_join_page_v_version_points" CASCADE;
  DROP TABLE "_join_page_v" CASCADE;
  DROP TABLE "artist_terms" CASCADE;
  DROP TABLE "_artist_terms_v" CASCADE;
  DROP TABLE "artist_terms_waits" CASCADE;
  ALTER TABLE "menus_header" ALTER COLUMN "to" SET DATA TYPE text;
  DROP TYPE "public"."enum_menus_header_to";
  CREATE TYPE "public"."enum_menus_header_to" AS ENUM('page', 'address', 'home', 'how-it-works', 'artists', 'samples', 'pricing', 'reviews', 'faq', 'blog', 'create');
  ALTER TABLE "menus_header" ALTER COLUMN "to" SET DATA TYPE "public"."enum_menus_header_to" USING "to"::"public"."enum_menus_header_to";
  ALTER TABLE "menus_footer_links" ALTER COLUMN "to" SET DATA TYPE text;
  DROP TYPE "public"."enum_menus_footer_links_to";
  CREATE TYPE "public"."enum_menus_footer_links_to" AS ENUM('page', 'address', 'home', 'how-it-works', 'artists', 'samples', 'pricing', 'reviews', 'faq', 'blog', 'create');
  ALTER TABLE "menus_footer_links" ALTER COLUMN "to" SET DATA TYPE "public"."enum_menus_footer_links_to" USING "to"::"public"."enum_menus_footer_links_to";
  ALTER TABLE "banner" ALTER COLUMN "to" SET DATA TYPE text;
  DROP TYPE "public"."enum_banner_to";
  CREATE TYPE "public"."enum_banner_to" AS ENUM('page', 'address', 'home', 'how-it-works', 'artists', 'samples', 'pricing', 'reviews', 'faq', 'blog', 'create');
  ALTER TABLE "banner" ALTER COLUMN "to" SET DATA TYPE "public"."enum_banner_to" USING "to"::"public"."enum_banner_to";
  DROP TYPE "public"."enum_artist_applications_status";
  DROP TYPE "public"."enum_join_page_status";
  DROP TYPE "public"."enum__join_page_v_version_status";
  DROP TYPE "public"."enum_artist_terms_status";
  DROP TYPE "public"."enum__artist_terms_v_version_status";`)
}
