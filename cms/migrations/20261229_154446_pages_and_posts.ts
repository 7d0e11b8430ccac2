import { type MigrateUpArgs, type MigrateDownArgs, sql } from '@payloadcms/db-postgres'

export async function up({ db, payload, req }: MigrateUpArgs): Promise<void> {
  await db.execute(sql`
   CREATE TYPE "public"."enum_pages_status" AS ENUM('draft', 'published');
  CREATE TYPE "public"."enum__pages_v_version_status" AS ENUM('draft', 'published');
  CREATE TYPE "public"."enum_posts_status" AS ENUM('draft', 'published');
  CREATE TYPE "public"."enum__posts_v_version_status" AS ENUM('draft', 'published');
  CREATE TYPE "public"."enum_redirects_to_type" AS ENUM('reference', 'custom');
  CREATE TABLE "videos" (
  	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
  	"name" varchar,
  	"poster_id" uuid,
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
  
  CREATE TABLE "pages" (
  	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
  	"publish_at" timestamp(3) with time zone,
  	"unpublish_at" timestamp(3) with time zone,
  	"title" varchar,
  	"intro" varchar,
  	"layout" jsonb,
  	"meta_title" varchar,
  	"meta_description" varchar,
  	"meta_image_id" uuid,
  	"slug" varchar,
  	"fictional" boolean DEFAULT false,
  	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"_status" "enum_pages_status" DEFAULT 'draft'
  );
  
  CREATE TABLE "_pages_v" (
  	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
  	"parent_id" uuid,
  	"version_publish_at" timestamp(3) with time zone,
  	"version_unpublish_at" timestamp(3) with time zone,
  	"version_title" varchar,
  	"version_intro" varchar,
  	"version_layout" jsonb,
  	"version_meta_title" varchar,
  	"version_meta_description" varchar,
  	"version_meta_image_id" uuid,
  	"version_slug" varchar,
  	"version_fictional" boolean DEFAULT false,
  	"version_updated_at" timestamp(3) with time zone,
  	"version_created_at" timestamp(3) with time zone,
  	"version__status" "enum__pages_v_version_status" DEFAULT 'draft',
  	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"latest" boolean
  );
  
  CREATE TABLE "posts" (
  	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
  	"publish_at" timestamp(3) with time zone,
  	"unpublish_at" timestamp(3) with time zone,
  	"title" varchar,
  	"intro" varchar,
  	"layout" jsonb,
  	"meta_title" varchar,
  	"meta_description" varchar,
  	"meta_image_id" uuid,
  	"slug" varchar,
  	"date" timestamp(3) with time zone,
  	"cover_id" uuid,
  	"fictional" boolean DEFAULT false,
  	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"_status" "enum_posts_status" DEFAULT 'draft'
  );
  
  CREATE TABLE "_posts_v" (
  	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
  	"parent_id" uuid,
  	"version_publish_at" timestamp(3) with time zone,
  	"version_unpublish_at" timestamp(3) with time zone,
  	"version_title" varchar,
  	"version_intro" varchar,
  	"version_layout" jsonb,
  	"version_meta_title" varchar,
  	"version_meta_description" varchar,
  	"version_meta_image_id" uuid,
  	"version_slug" varchar,
  	"version_date" timestamp(3) with time zone,
  	"version_cover_id" uuid,
  	"version_fictional" boolean DEFAULT false,
  	"version_updated_at" timestamp(3) with time zone,
  	"version_created_at" timestamp(3) with time zone,
  	"version__status" "enum__posts_v_version_status" DEFAULT 'draft',
  	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"latest" boolean
  );
  
  CREATE TABLE "redirects" (
  	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
  	"from" varchar NOT NULL,
  	"to_type" "enum_redirects_to_type" DEFAULT 'reference',
  	"to_url" varchar,
  	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL
  );
  
  CREATE TABLE "redirects_rels" (
  	"id" serial PRIMARY KEY NOT NULL,
  	"order" integer,
  	"parent_id" uuid NOT NULL,
  	"path" varchar NOT NULL,
  	"pages_id" uuid,
  	"posts_id" uuid
  );
  
  CREATE TABLE "other_pages" (
  	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
  	"blog_heading" varchar,
  	"blog_intro" varchar,
  	"blog_meta_title" varchar,
  	"blog_meta_description" varchar,
  	"blog_meta_image_id" uuid,
  	"artists_meta_title" varchar,
  	"artists_meta_description" varchar,
  	"artists_meta_image_id" uuid,
  	"samples_meta_title" varchar,
  	"samples_meta_description" varchar,
  	"samples_meta_image_id" uuid,
  	"reviews_meta_title" varchar,
  	"reviews_meta_description" varchar,
  	"reviews_meta_image_id" uuid,
  	"faq_meta_title" varchar,
  	"faq_meta_description" varchar,
  	"faq_meta_image_id" uuid,
  	"create_meta_title" varchar,
  	"create_meta_description" varchar,
  	"create_meta_image_id" uuid,
  	"updated_at" timestamp(3) with time zone,
  	"created_at" timestamp(3) with time zone
  );
  
  ALTER TABLE "occasion_pages" ADD COLUMN "layout" jsonb;
  ALTER TABLE "occasion_pages" ADD COLUMN "meta_title" varchar;
  ALTER TABLE "occasion_pages" ADD COLUMN "meta_image_id" uuid;
  ALTER TABLE "_occasion_pages_v" ADD COLUMN "version_layout" jsonb;
  ALTER TABLE "_occasion_pages_v" ADD COLUMN "version_meta_title" varchar;
  ALTER TABLE "_occasion_pages_v" ADD COLUMN "version_meta_image_id" uuid;
  ALTER TABLE "legal_pages" ADD COLUMN "meta_title" varchar;
  ALTER TABLE "legal_pages" ADD COLUMN "meta_image_id" uuid;
  ALTER TABLE "_legal_pages_v" ADD COLUMN "version_meta_title" varchar;
  ALTER TABLE "_legal_pages_v" ADD COLUMN "version_meta_image_id" uuid;
  ALTER TABLE "payload_locked_documents_rels" ADD COLUMN "videos_id" uuid;
  ALTER TABLE "payload_locked_documents_rels" ADD COLUMN "pages_id" uuid;
  ALTER TABLE "payload_locked_documents_rels" ADD COLUMN "posts_id" uuid;
  ALTER TABLE "payload_locked_documents_rels" ADD COLUMN "redirects_id" uuid;
  ALTER TABLE "home_page" ADD COLUMN "layout" jsonb;
  ALTER TABLE "home_page" ADD COLUMN "meta_title" varchar;
  ALTER TABLE "home_page" ADD COLUMN "meta_image_id" uuid;
  ALTER TABLE "_home_page_v" ADD COLUMN "version_layout" jsonb;
  ALTER TABLE "_home_page_v" ADD COLUMN "version_meta_title" varchar;
  ALTER TABLE "_home_page_v" ADD COLUMN "version_meta_image_id" uuid;
  ALTER TABLE "how_it_works_page" ADD COLUMN "meta_title" varchar;
  ALTER TABLE "how_it_works_page" ADD COLUMN "meta_image_id" uuid;
  ALTER TABLE "_how_it_works_page_v" ADD COLUMN "version_meta_title" varchar;
  ALTER TABLE "_how_it_works_page_v" ADD COLUMN "version_meta_image_id" uuid;
  ALTER TABLE "videos" ADD CONSTRAINT "videos_poster_id_photos_id_fk" FOREIGN KEY ("poster_id") REFERENCES "public"."photos"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "pages" ADD CONSTRAINT "pages_meta_image_id_photos_id_fk" FOREIGN KEY ("meta_image_id") REFERENCES "public"."photos"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "_pages_v" ADD CONSTRAINT "_pages_v_parent_id_pages_id_fk" FOREIGN KEY ("parent_id") REFERENCES "public"."pages"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "_pages_v" ADD CONSTRAINT "_pages_v_version_meta_image_id_photos_id_fk" FOREIGN KEY ("version_meta_image_id") REFERENCES "public"."photos"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "posts" ADD CONSTRAINT "posts_meta_image_id_photos_id_fk" FOREIGN KEY ("meta_image_id") REFERENCES "public"."photos"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "posts" ADD CONSTRAINT "posts_cover_id_photos_id_fk" FOREIGN KEY ("cover_id") REFERENCES "public"."photos"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "_posts_v" ADD CONSTRAINT "_posts_v_parent_id_posts_id_fk" FOREIGN KEY ("parent_id") REFERENCES "public"."posts"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "_posts_v" ADD CONSTRAINT "_posts_v_version_meta_image_id_photos_id_fk" FOREIGN KEY ("version_meta_image_id") REFERENCES "public"."photos"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "_posts_v" ADD CONSTRAINT "_posts_v_version_cover_id_photos_id_fk" FOREIGN KEY ("version_cover_id") REFERENCES "public"."photos"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "redirects_rels" ADD CONSTRAINT "redirects_rels_parent_fk" FOREIGN KEY ("parent_id") REFERENCES "public"."redirects"("id") ON DELETE cascade ON UPDATE no action;
  ALTER TABLE "redirects_rels" ADD CONSTRAINT "redirects_rels_pages_fk" FOREIGN KEY ("pages_id") REFERENCES "public"."pages"("id") ON DELETE cascade ON UPDATE no action;
  ALTER TABLE "redirects_rels" ADD CONSTRAINT "redirects_rels_posts_fk" FOREIGN KEY ("posts_id") REFERENCES "public"."posts"("id") ON DELETE cascade ON UPDATE no action;
  ALTER TABLE "other_pages" ADD CONSTRAINT "other_pages_blog_meta_image_id_photos_id_fk" FOREIGN KEY ("blog_meta_image_id") REFERENCES "public"."photos"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "other_pages" ADD CONSTRAINT "other_pages_artists_meta_image_id_photos_id_fk" FOREIGN KEY ("artists_meta_image_id") REFERENCES "public"."photos"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "other_pages" ADD CONSTRAINT "other_pages_samples_meta_image_id_photos_id_fk" FOREIGN KEY ("samples_meta_image_id") REFERENCES "public"."photos"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "other_pages" ADD CONSTRAINT "other_pages_reviews_meta_image_id_photos_id_fk" FOREIGN KEY ("reviews_meta_image_id") REFERENCES "public"."photos"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "other_pages" ADD CONSTRAINT "other_pages_faq_meta_image_id_photos_id_fk" FOREIGN KEY ("faq_meta_image_id") REFERENCES "public"."photos"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "other_pages" ADD CONSTRAINT "other_pages_create_meta_image_id_photos_id_fk" FOREIGN KEY ("create_meta_image_id") REFERENCES "public"."photos"("id") ON DELETE set null ON UPDATE no action;
  CREATE INDEX "videos_poster_idx" ON "videos" USING btree ("poster_id");
  CREATE INDEX "videos_updated_at_idx" ON "videos" USING btree ("updated_at");
  CREATE INDEX "videos_created_at_idx" ON "videos" USING btree ("created_at");
  CREATE UNIQUE INDEX "videos_filename_idx" ON "videos" USING btree ("filename");
  CREATE INDEX "pages_meta_meta_image_idx" ON "pages" USING btree ("meta_image_id");
  CREATE INDEX "pages_slug_idx" ON "pages" USING btree ("slug");
  CREATE INDEX "pages_updated_at_idx" ON "pages" USING btree ("updated_at");
  CREATE INDEX "pages_created_at_idx" ON "pages" USING btree ("created_at");
  CREATE INDEX "pages__status_idx" ON "pages" USING btree ("_status");
  CREATE INDEX "_pages_v_parent_idx" ON "_pages_v" USING btree ("parent_id");
  CREATE INDEX "_pages_v_version_meta_version_meta_image_idx" ON "_pages_v" USING btree ("version_meta_image_id");
  CREATE INDEX "_pages_v_version_version_slug_idx" ON "_pages_v" USING btree ("version_slug");
  CREATE INDEX "_pages_v_version_version_updated_at_idx" ON "_pages_v" USING btree ("version_updated_at");
  CREATE INDEX "_pages_v_version_version_created_at_idx" ON "_pages_v" USING btree ("version_created_at");
  CREATE INDEX "_pages_v_version_version__status_idx" ON "_pages_v" USING btree ("version__status");
  CREATE INDEX "_pages_v_created_at_idx" ON "_pages_v" USING btree ("created_at");
  CREATE INDEX "_pages_v_updated_at_idx" ON "_pages_v" USING btree ("updated_at");
  CREATE INDEX "_pages_v_latest_idx" ON "_pages_v" USING btree ("latest");
  CREATE INDEX "posts_meta_meta_image_idx" ON "posts" USING btree ("meta_image_id");
  CREATE INDEX "posts_slug_idx" ON "posts" USING btree ("slug");
  CREATE INDEX "posts_cover_idx" ON "posts" USING btree ("cover_id");
  CREATE INDEX "posts_updated_at_idx" ON "posts" USING btree ("updated_at");
  CREATE INDEX "posts_created_at_idx" ON "posts" USING btree ("created_at");
  CREATE INDEX "posts__status_idx" ON "posts" USING btree ("_status");
  CREATE INDEX "_posts_v_parent_idx" ON "_posts_v" USING btree ("parent_id");
  CREATE INDEX "_posts_v_version_meta_version_meta_image_idx" ON "_posts_v" USING btree ("version_meta_image_id");
  CREATE INDEX "_posts_v_version_version_slug_idx" ON "_posts_v" USING btree ("version_slug");
  CREATE INDEX "_posts_v_version_version_cover_idx" ON "_posts_v" USING btree ("version_cover_id");
  CREATE INDEX "_posts_v_version_version_updated_at_idx" ON "_posts_v" USING btree ("version_updated_at");
  CREATE INDEX "_posts_v_version_version_created_at_idx" ON "_posts_v" USING btree ("version_created_at");
  CREATE INDEX "_posts_v_version_version__status_idx" ON "_posts_v" USING btree ("version__status");
  CREATE INDEX "_posts_v_created_at_idx" ON "_posts_v" USING btree ("created_at");
  CREATE INDEX "_posts_v_updated_at_idx" ON "_posts_v" USING btree ("updated_at");
  CREATE INDEX "_posts_v_latest_idx" ON "_posts_v" USING btree ("latest");
  CREATE UNIQUE INDEX "redirects_from_idx" ON "redirects" USING btree ("from");
  CREATE INDEX "redirects_updated_at_idx" ON "redirects" USING btree ("updated_at");
  CREATE INDEX "redirects_created_at_idx" ON "redirects" USING btree ("created_at");
  CREATE INDEX "redirects_rels_order_idx" ON "redirects_rels" USING btree ("order");
  CREATE INDEX "redirects_rels_parent_idx" ON "redirects_rels" USING btree ("parent_id");
  CREATE INDEX "redirects_rels_path_idx" ON "redirects_rels" USING btree ("path");
  CREATE INDEX "redirects_rels_pages_id_idx" ON "redirects_rels" USING btree ("pages_id");
  CREATE INDEX "redirects_rels_posts_id_idx" ON "redirects_rels" USING btree ("posts_id");
  CREATE INDEX "other_pages_blog_meta_blog_meta_image_idx" ON "other_pages" USING btree ("blog_meta_image_id");
  CREATE INDEX "other_pages_artists_meta_artists_meta_image_idx" ON "other_pages" USING btree ("artists_meta_image_id");
  CREATE INDEX "other_pages_samples_meta_samples_meta_image_idx" ON "other_pages" USING btree ("samples_meta_image_id");
  CREATE INDEX "other_pages_reviews_meta_reviews_meta_image_idx" ON "other_pages" USING btree ("reviews_meta_image_id");
  CREATE INDEX "other_pages_faq_meta_faq_meta_image_idx" ON "other_pages" USING btree ("faq_meta_image_id");
  CREATE INDEX "other_pages_create_meta_create_meta_image_idx" ON "other_pages" USING btree ("create_meta_image_id");
  ALTER TABLE "occasion_pages" ADD CONSTRAINT "occasion_pages_meta_image_id_photos_id_fk" FOREIGN KEY ("meta_image_id") REFERENCES "public"."photos"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "_occasion_pages_v" ADD CONSTRAINT "_occasion_pages_v_version_meta_image_id_photos_id_fk" FOREIGN KEY ("version_meta_image_id") REFERENCES "public"."photos"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "legal_pages" ADD CONSTRAINT "legal_pages_meta_image_id_photos_id_fk" FOREIGN KEY ("meta_image_id") REFERENCES "public"."photos"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "_legal_pages_v" ADD CONSTRAINT "_legal_pages_v_version_meta_image_id_photos_id_fk" FOREIGN KEY ("version_meta_image_id") REFERENCES "public"."photos"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "payload_locked_documents_rels" ADD CONSTRAINT "payload_locked_documents_rels_videos_fk" FOREIGN KEY ("videos_id") REFERENCES "public"."videos"("id") ON DELETE cascade ON UPDATE no action;
  ALTER TABLE "payload_locked_documents_rels" ADD CONSTRAINT "payload_locked_documents_rels_pages_fk" FOREIGN KEY ("pages_id") REFERENCES "public"."pages"("id") ON DELETE cascade ON UPDATE no action;
  ALTER TABLE "payload_locked_documents_rels" ADD CONSTRAINT "payload_locked_documents_rels_posts_fk" FOREIGN KEY ("posts_id") REFERENCES "public"."posts"("id") ON DELETE cascade ON UPDATE no action;
  ALTER TABLE "payload_locked_documents_rels" ADD CONSTRAINT "payload_locked_documents_rels_redirects_fk" FOREIGN KEY ("redirects_id") REFERENCES "public"."redirects"("id") ON DELETE cascade ON UPDATE no action;
  ALTER TABLE "home_page" ADD CONSTRAINT "home_page_meta_image_id_photos_id_fk" FOREIGN KEY ("meta_image_id") REFERENCES "public"."photos"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "_home_page_v" ADD CONSTRAINT "_home_page_v_version_meta_image_id_photos_id_fk" FOREIGN KEY ("version_meta_image_id") REFERENCES "public"."photos"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "how_it_works_page" ADD CONSTRAINT "how_it_works_page_meta_image_id_photos_id_fk" FOREIGN KEY ("meta_image_id") REFERENCES "public"."photos"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "_how_it_works_page_v" ADD CONSTRAINT "_how_it_works_page_v_version_meta_image_id_photos_id_fk" FOREIGN KEY ("version_meta_image_id") REFERENCES "public"."photos"("id") ON DELETE set null ON UPDATE no action;
  CREATE INDEX "occasion_pages_meta_meta_image_idx" ON "occasion_pages" USING btree ("meta_image_id");
  CREATE INDEX "_occasion_pages_v_version_meta_version_meta_image_idx" ON "_occasion_pages_v" USING btree ("version_meta_image_id");
  CREATE INDEX "legal_pages_meta_meta_image_idx" ON "legal_pages" USING btree ("meta_image_id");
  CREATE INDEX "_legal_pages_v_version_meta_version_meta_image_idx" ON "_legal_pages_v" USING btree ("version_meta_image_id");
  CREATE INDEX "payload_locked_documents_rels_videos_id_idx" ON "payload_locked_documents_rels" USING btree ("videos_id");
  CREATE INDEX "payload_locked_documents_rels_pages_id_idx" ON "payload_locked_documents_rels" USING btree ("pages_id");
  CREATE INDEX "payload_locked_documents_rels_posts_id_idx" ON "payload_locked_documents_rels" USING btree ("posts_id");
  CREATE INDEX "payload_locked_documents_rels_redirects_id_idx" ON "payload_locked_documents_rels" USING btree ("redirects_id");
  CREATE INDEX "home_page_meta_meta_image_idx" ON "home_page" USING btree ("meta_image_id");
  CREATE INDEX "_home_page_v_version_meta_version_meta_image_idx" ON "_home_page_v" USING btree ("version_meta_image_id");
  CREATE INDEX "how_it_works_page_meta_meta_image_idx" ON "how_it_works_page" USING btree ("meta_image_id");
  CREATE INDEX "_how_it_works_page_v_version_meta_version_meta_image_idx" ON "_how_it_works_page_v" USING btree ("version_meta_image_id");`)
}

export async function down({ db, payload, req }: MigrateDownArgs): Promise<void> {
  await db.execute(sql`
   ALTER TABLE "videos" DISABLE ROW LEVEL SECURITY;
  ALTER TABLE "pages" DISABLE ROW LEVEL SECURITY;
  ALTER TABLE "_pages_v" DISABLE ROW LEVEL SECURITY;
  ALTER TABLE "posts" DISABLE ROW LEVEL SECURITY;
  ALTER TABLE "_posts_v" DISABLE ROW LEVEL SECURITY;
  ALTER TABLE "redirects" DISABLE ROW LEVEL SECURITY;
  ALTER TABLE "redirects_rels" DISABLE ROW LEVEL SECURITY;
  ALTER TABLE "other_pages" DISABLE ROW LEVEL SECURITY;
  DROP TABLE "videos" CASCADE;
  DROP TABLE "pages" CASCADE;
  DROP TABLE "_pages_v" CASCADE;
  DROP TABLE "posts" CASCADE;
  DROP TABLE "_posts_v" CASCADE;
  DROP TABLE "redirects" CASCADE;
  DROP TABLE "redirects_rels" CASCADE;
  DROP TABLE "other_pages" CASCADE;
  ALTER TABLE "occasion_pages" DROP CONSTRAINT "occasion_pages_meta_image_id_photos_id_fk";
  
  ALTER TABLE "_occasion_pages_v" DROP CONSTRAINT "_occasion_pages_v_version_meta_image_id_photos_id_fk";
  
  ALTER TABLE "legal_pages" DROP CONSTRAINT "legal_pages_meta_image_id_photos_id_fk";
  
  ALTER TABLE "_legal_pages_v" DROP CONSTRAINT "_legal_pages_v_version_meta_image_id_photos_id_fk";
  
  ALTER TABLE "payload_locked_documents_rels" DROP CONSTRAINT "payload_locked_documents_rels_videos_fk";
  
  ALTER TABLE "payload_locked_documents_rels" DROP CONSTRAINT "payload_locked_documents_rels_pages_fk";
  
  ALTER TABLE "payload_locked_documents_rels" DROP CONSTRAINT "payload_locked_documents_rels_posts_fk";
  
  ALTER TABLE "payload_locked_documents_rels" DROP CONSTRAINT "payload_locked_documents_rels_redirects_fk";
  
  ALTER TABLE "home_page" DROP CONSTRAINT "home_page_meta_image_id_photos_id_fk";
  
  ALTER TABLE "_home_page_v" DROP CONSTRAINT "_home_page_v_version_meta_image_id_photos_id_fk";
  
  ALTER TABLE "how_it_works_page" DROP CONSTRAINT "how_it_works_page_meta_image_id_photos_id_fk";
  
  ALTER TABLE "_how_it_works_page_v" DROP CONSTRAINT "_how_it_works_page_v_version_meta_image_id_photos_id_fk";
  
  DROP INDEX "occasion_pages_meta_meta_image_idx";
  DROP INDEX "_occasion_pages_v_version_meta_version_meta_image_idx";
  DROP INDEX "legal_pages_meta_meta_image_idx";
  DROP INDEX "_legal_pages_v_version_meta_version_meta_image_idx";
  DROP INDEX "payload_locked_documents_rels_videos_id_idx";
  DROP INDEX "payload_locked_documents_rels_pages_id_idx";
  DROP INDEX "payload_locked_documents_rels_posts_id_idx";
  DROP INDEX "payload_locked_documents_rels_redirects_id_idx";
  DROP INDEX "home_page_meta_meta_image_idx";
  DROP INDEX "_home_page_v_version_meta_version_meta_image_idx";
  DROP INDEX "how_it_works_page_meta_meta_image_idx";
  DROP INDEX "_how_it_works_page_v_version_meta_version_meta_image_idx";
  ALTER TABLE "occasion_pages" DROP COLUMN "layout";
  ALTER TABLE "occasion_pages" DROP COLUMN "meta_title";
  ALTER TABLE "occasion_pages" DROP COLUMN "meta_image_id";
  ALTER TABLE "_occasion_pages_v" DROP COLUMN "version_layout";
  ALTER TABLE "_occasion_pages_v" DROP COLUMN "version_meta_title";
  ALTER TABLE "_occasion_pages_v" DROP COLUMN "version_meta_image_id";
  ALTER TABLE "legal_pages" DROP COLUMN "meta_title";
  ALTER TABLE "legal_pages" DROP COLUMN "meta_image_id";
  ALTER TABLE "_legal_pages_v" DROP COLUMN "version_meta_title";
  ALTER TABLE "_legal_pages_v" DROP COLUMN "version_meta_image_id";
  ALTER TABLE "payload_locked_documents_rels" DROP COLUMN "videos_id";
  ALTER TABLE "payload_locked_documents_rels" DROP COLUMN "pages_id";
  ALTER TABLE "payload_locked_documents_rels" DROP COLUMN "posts_id";
  ALTER TABLE "payload_locked_documents_rels" DROP COLUMN "redirects_id";
  ALTER TABLE "home_page" DROP COLUMN "layout";
  ALTER TABLE "home_page" DROP COLUMN "meta_title";
  ALTER TABLE "home_page" DROP COLUMN "meta_image_id";
  ALTER TABLE "_home_page_v" DROP COLUMN "version_layout";
  ALTER TABLE "_home_page_v" DROP COLUMN "version_meta_title";
  ALTER TABLE "_home_page_v" DROP COLUMN "version_meta_image_id";
  ALTER TABLE "how_it_works_page" DROP COLUMN "meta_title";
  ALTER TABLE "how_it_works_page" DROP COLUMN "meta_image_id";
  ALTER TABLE "_how_it_works_page_v" DROP COLUMN "version_meta_title";
  ALTER TABLE "_how_it_works_page_v" DROP COLUMN "version_meta_image_id";
  DROP TYPE "public"."enum_pages_status";
  DROP TYPE "public"."enum__pages_v_version_status";
  DROP TYPE "public"."enum_posts_status";
  DROP TYPE "public"."enum__posts_v_version_status";
  DROP TYPE "public"."enum_redirects_to_type";`)
}
