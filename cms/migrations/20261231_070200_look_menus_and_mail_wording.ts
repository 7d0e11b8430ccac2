import { type MigrateUpArgs, type MigrateDownArgs, sql } from '@payloadcms/db-postgres'

export async function up({ db, payload, req }: MigrateUpArgs): Promise<void> {
  await db.execute(sql`
   CREATE TYPE "public"."enum_logos_tone" AS ENUM('any', 'dark', 'mixed', 'light');
  CREATE TYPE "public"."enum_brand_name_beside_logo" AS ENUM('auto', 'always', 'never');
  CREATE TYPE "public"."enum_menus_header_to" AS ENUM('page', 'address', 'home', 'how-it-works', 'artists', 'samples', 'pricing', 'reviews', 'faq', 'blog', 'create');
  CREATE TYPE "public"."enum_menus_footer_links_to" AS ENUM('page', 'address', 'home', 'how-it-works', 'artists', 'samples', 'pricing', 'reviews', 'faq', 'blog', 'create');
  CREATE TYPE "public"."enum_banner_to" AS ENUM('page', 'address', 'home', 'how-it-works', 'artists', 'samples', 'pricing', 'reviews', 'faq', 'blog', 'create');
  CREATE TABLE "logos" (
  	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
  	"name" varchar,
  	"tone" "enum_logos_tone",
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
  
  CREATE TABLE "mail_wordings" (
  	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
  	"name" varchar,
  	"mail" varchar NOT NULL,
  	"subject" varchar,
  	"opening" varchar,
  	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL
  );
  
  CREATE TABLE "menus_header" (
  	"_order" integer NOT NULL,
  	"_parent_id" uuid NOT NULL,
  	"id" varchar PRIMARY KEY NOT NULL,
  	"label" varchar NOT NULL,
  	"to" "enum_menus_header_to" NOT NULL,
  	"address" varchar
  );
  
  CREATE TABLE "menus_footer_links" (
  	"_order" integer NOT NULL,
  	"_parent_id" varchar NOT NULL,
  	"id" varchar PRIMARY KEY NOT NULL,
  	"label" varchar NOT NULL,
  	"to" "enum_menus_footer_links_to" NOT NULL,
  	"address" varchar
  );
  
  CREATE TABLE "menus_footer" (
  	"_order" integer NOT NULL,
  	"_parent_id" uuid NOT NULL,
  	"id" varchar PRIMARY KEY NOT NULL,
  	"heading" varchar NOT NULL,
  	"lists_occasions" boolean DEFAULT false
  );
  
  CREATE TABLE "menus" (
  	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
  	"updated_at" timestamp(3) with time zone,
  	"created_at" timestamp(3) with time zone
  );
  
  CREATE TABLE "menus_rels" (
  	"id" serial PRIMARY KEY NOT NULL,
  	"order" integer,
  	"parent_id" uuid NOT NULL,
  	"path" varchar NOT NULL,
  	"pages_id" uuid,
  	"posts_id" uuid,
  	"occasion_pages_id" uuid,
  	"legal_pages_id" uuid
  );
  
  CREATE TABLE "banner" (
  	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
  	"text" varchar,
  	"label" varchar,
  	"to" "enum_banner_to",
  	"address" varchar,
  	"starts_at" timestamp(3) with time zone,
  	"ends_at" timestamp(3) with time zone,
  	"updated_at" timestamp(3) with time zone,
  	"created_at" timestamp(3) with time zone
  );
  
  CREATE TABLE "banner_rels" (
  	"id" serial PRIMARY KEY NOT NULL,
  	"order" integer,
  	"parent_id" uuid NOT NULL,
  	"path" varchar NOT NULL,
  	"pages_id" uuid,
  	"posts_id" uuid,
  	"occasion_pages_id" uuid,
  	"legal_pages_id" uuid
  );
  
  ALTER TABLE "payload_locked_documents_rels" ADD COLUMN "logos_id" uuid;
  ALTER TABLE "payload_locked_documents_rels" ADD COLUMN "mail_wordings_id" uuid;
  ALTER TABLE "brand" ADD COLUMN "colour" varchar DEFAULT '#7c1d27';
  ALTER TABLE "brand" ADD COLUMN "logo_id" uuid;
  ALTER TABLE "brand" ADD COLUMN "name_beside_logo" "enum_brand_name_beside_logo" DEFAULT 'auto';
  ALTER TABLE "brand" ADD COLUMN "favicon_id" uuid;
  ALTER TABLE "brand" ADD COLUMN "hero_picture_id" uuid;
  ALTER TABLE "brand" ADD COLUMN "social_image_id" uuid;
  ALTER TABLE "menus_header" ADD CONSTRAINT "menus_header_parent_id_fk" FOREIGN KEY ("_parent_id") REFERENCES "public"."menus"("id") ON DELETE cascade ON UPDATE no action;
  ALTER TABLE "menus_footer_links" ADD CONSTRAINT "menus_footer_links_parent_id_fk" FOREIGN KEY ("_parent_id") REFERENCES "public"."menus_footer"("id") ON DELETE cascade ON UPDATE no action;
  ALTER TABLE "menus_footer" ADD CONSTRAINT "menus_footer_parent_id_fk" FOREIGN KEY ("_parent_id") REFERENCES "public"."menus"("id") ON DELETE cascade ON UPDATE no action;
  ALTER TABLE "menus_rels" ADD CONSTRAINT "menus_rels_parent_fk" FOREIGN KEY ("parent_id") REFERENCES "public"."menus"("id") ON DELETE cascade ON UPDATE no action;
  ALTER TABLE "menus_rels" ADD CONSTRAINT "menus_rels_pages_fk" FOREIGN KEY ("pages_id") REFERENCES "public"."pages"("id") ON DELETE cascade ON UPDATE no action;
  ALTER TABLE "menus_rels" ADD CONSTRAINT "menus_rels_posts_fk" FOREIGN KEY ("posts_id") REFERENCES "public"."posts"("id") ON DELETE cascade ON UPDATE no action;
  ALTER TABLE "menus_rels" ADD CONSTRAINT "menus_rels_occasion_pages_fk" FOREIGN KEY ("occasion_pages_id") REFERENCES "public"."occasion_pages"("id") ON DELETE cascade ON UPDATE no action;
  ALTER TABLE "menus_rels" ADD CONSTRAINT "menus_rels_legal_pages_fk" FOREIGN KEY ("legal_pages_id") REFERENCES "public"."legal_pages"("id") ON DELETE cascade ON UPDATE no action;
  ALTER TABLE "banner_rels" ADD CONSTRAINT "banner_rels_parent_fk" FOREIGN KEY ("parent_id") REFERENCES "public"."banner"("id") ON DELETE cascade ON UPDATE no action;
  ALTER TABLE "banner_rels" ADD CONSTRAINT "banner_rels_pages_fk" FOREIGN KEY ("pages_id") REFERENCES "public"."pages"("id") ON DELETE cascade ON UPDATE no action;
  ALTER TABLE "banner_rels" ADD CONSTRAINT "banner_rels_posts_fk" FOREIGN KEY ("posts_id") REFERENCES "public"."posts"("id") ON DELETE cascade ON UPDATE no action;
  ALTER TABLE "banner_rels" ADD CONSTRAINT "banner_rels_occasion_pages_fk" FOREIGN KEY ("occasion_pages_id") REFERENCES "public"."occasion_pages"("id") ON DELETE cascade ON UPDATE no action;
  ALTER TABLE "banner_rels" ADD CONSTRAINT "banner_rels_legal_pages_fk" FOREIGN KEY ("legal_pages_id") REFERENCES "public"."legal_pages"("id") ON DELETE cascade ON UPDATE no action;
  CREATE INDEX "logos_updated_at_idx" ON "logos" USING btree ("updated_at");
  CREATE INDEX "logos_created_at_idx" ON "logos" USING btree ("created_at");
  CREATE UNIQUE INDEX "logos_filename_idx" ON "logos" USING btree ("filename");
  CREATE UNIQUE INDEX "mail_wordings_mail_idx" ON "mail_wordings" USING btree ("mail");
  CREATE INDEX "mail_wordings_updated_at_idx" ON "mail_wordings" USING btree ("updated_at");
  CREATE INDEX "mail_wordings_created_at_idx" ON "mail_wordings" USING btree ("created_at");
  CREATE INDEX "menus_header_order_idx" ON "menus_header" USING btree ("_order");
  CREATE INDEX "menus_header_parent_id_idx" ON "menus_header" USING btree ("_parent_id");
  CREATE INDEX "menus_footer_links_order_idx" ON "menus_footer_links" USING btree ("_order");
  CREATE INDEX "menus_footer_links_parent_id_idx" ON "menus_footer_links" USING btree ("_parent_id");
  CREATE INDEX "menus_footer_order_idx" ON "menus_footer" USING btree ("_order");
  CREATE INDEX "menus_footer_parent_id_idx" ON "menus_footer" USING btree ("_parent_id");
  CREATE INDEX "menus_rels_order_idx" ON "menus_rels" USING btree ("order");
  CREATE INDEX "menus_rels_parent_idx" ON "menus_rels" USING btree ("parent_id");
  CREATE INDEX "menus_rels_path_idx" ON "menus_rels" USING btree ("path");
  CREATE INDEX "menus_rels_pages_id_idx" ON "menus_rels" USING btree ("pages_id");
  CREATE INDEX "menus_rels_posts_id_idx" ON "menus_rels" USING btree ("posts_id");
  CREATE INDEX "menus_rels_occasion_pages_id_idx" ON "menus_rels" USING btree ("occasion_pages_id");
  CREATE INDEX "menus_rels_legal_pages_id_idx" ON "menus_rels" USING btree ("legal_pages_id");
  CREATE INDEX "banner_rels_order_idx" ON "banner_rels" USING btree ("order");
  CREATE INDEX "banner_rels_parent_idx" ON "banner_rels" USING btree ("parent_id");
  CREATE INDEX "banner_rels_path_idx" ON "banner_rels" USING btree ("path");
  CREATE INDEX "banner_rels_pages_id_idx" ON "banner_rels" USING btree ("pages_id");
  CREATE INDEX "banner_rels_posts_id_idx" ON "banner_rels" USING btree ("posts_id");
  CREATE INDEX "banner_rels_occasion_pages_id_idx" ON "banner_rels" USING btree ("occasion_pages_id");
  CREATE INDEX "banner_rels_legal_pages_id_idx" ON "banner_rels" USING btree ("legal_pages_id");
  ALTER TABLE "payload_locked_documents_rels" ADD CONSTRAINT "payload_locked_documents_rels_logos_fk" FOREIGN KEY ("logos_id") REFERENCES "public"."logos"("id") ON DELETE cascade ON UPDATE no action;
  ALTER TABLE "payload_locked_documents_rels" ADD CONSTRAINT "payload_locked_documents_rels_mail_wordings_fk" FOREIGN KEY ("mail_wordings_id") REFERENCES "public"."mail_wordings"("id") ON DELETE cascade ON UPDATE no action;
  ALTER TABLE "brand" ADD CONSTRAINT "brand_logo_id_logos_id_fk" FOREIGN KEY ("logo_id") REFERENCES "public"."logos"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "brand" ADD CONSTRAINT "brand_favicon_id_logos_id_fk" FOREIGN KEY ("favicon_id") REFERENCES "public"."logos"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "brand" ADD CONSTRAINT "brand_hero_picture_id_photos_id_fk" FOREIGN KEY ("hero_picture_id") REFERENCES "public"."photos"("id") ON DELETE set null ON UPDATE no action;
  ALTER TABLE "brand" ADD CONSTRAINT "brand_social_image_id_photos_id_fk" FOREIGN KEY ("social_image_id") REFERENCES "public"."photos"("id") ON DELETE set null ON UPDATE no action;
  CREATE INDEX "payload_locked_documents_rels_logos_id_idx" ON "payload_locked_documents_rels" USING btree ("logos_id");
  CREATE INDEX "payload_locked_documents_rels_mail_wordings_id_idx" ON "payload_locked_documents_rels" USING btree ("mail_wordings_id");
  CREATE INDEX "brand_logo_idx" ON "brand" USING btree ("logo_id");
  CREATE INDEX "brand_favicon_idx" ON "brand" USING btree ("favicon_id");
  CREATE INDEX "brand_hero_picture_idx" ON "brand" USING btree ("hero_picture_id");
  CREATE INDEX "brand_social_image_idx" ON "brand" USING btree ("social_image_id");`)

  // The CMS lists them by age, so each is a second younger than the one before.
  await db.execute(sql`
    INSERT INTO "mail_wordings" ("mail", "name", "created_at")
    SELECT mail, name, now() + place * interval '1 second' FROM (VALUES
      (1, 'link-signup', 'Confirming an address'),
      (2, 'receipt', 'Receipt'),
      (3, 'memory', 'A memory has arrived'),
      (4, 'message-notice', 'A new message'),
      (5, 'artist-changed', 'A change of artist'),
      (6, 'work-begun', 'Work has begun'),
      (7, 'song-ready', 'Your song is ready'),
      (8, 'revision-received', 'We have your revision request'),
      (9, 'revised-song-ready', 'Your revised song is ready'),
      (10, 'instrumental-ready', 'Your instrumental is ready'),
      (11, 'parcel-shipped', 'Your parcel is on its way'),
      (12, 'gift-thanks', 'A thank-you for your song'),
      (13, 'cancellation', 'Your order is cancelled'),
      (14, 'refund', 'Your refund is on its way')
    ) AS mails (place, mail, name);`)
}

export async function down({ db, payload, req }: MigrateDownArgs): Promise<void> {
  await db.execute(sql`
   ALTER TABLE "logos" DISABLE ROW LEVEL SECURITY;
  ALTER TABLE "mail_wordings" DISABLE ROW LEVEL SECURITY;
  ALTER TABLE "menus_header" DISABLE ROW LEVEL SECURITY;
  ALTER TABLE "menus_footer_links" DISABLE ROW LEVEL SECURITY;
  ALTER TABLE "menus_footer" DISABLE ROW LEVEL SECURITY;
  ALTER TABLE "menus" DISABLE ROW LEVEL SECURITY;
  ALTER TABLE "menus_rels" DISABLE ROW LEVEL SECURITY;
  ALTER TABLE "banner" DISABLE ROW LEVEL SECURITY;
  ALTER TABLE "banner_rels" DISABLE ROW LEVEL SECURITY;
  DROP TABLE "logos" CASCADE;
  DROP TABLE "mail_wordings" CASCADE;
  DROP TABLE "menus_header" CASCADE;
  DROP TABLE "menus_footer_links" CASCADE;
  DROP TABLE "menus_footer" CASCADE;
  DROP TABLE "menus" CASCADE;
  DROP TABLE "menus_rels" CASCADE;
  DROP TABLE "banner" CASCADE;
  DROP TABLE "banner_rels" CASCADE;
  ALTER TABLE "payload_locked_documents_rels" DROP CONSTRAINT "payload_locked_documents_rels_logos_fk";
  
  ALTER TABLE "payload_locked_documents_rels" DROP CONSTRAINT "payload_locked_documents_rels_mail_wordings_fk";
  
  ALTER TABLE "brand" DROP CONSTRAINT "brand_logo_id_logos_id_fk";
  
  ALTER TABLE "brand" DROP CONSTRAINT "brand_favicon_id_logos_id_fk";
  
  ALTER TABLE "brand" DROP CONSTRAINT "brand_hero_picture_id_photos_id_fk";
  
  ALTER TABLE "brand" DROP CONSTRAINT "brand_social_image_id_photos_id_fk";
  
  DROP INDEX "payload_locked_documents_rels_logos_id_idx";
  DROP INDEX "payload_locked_documents_rels_mail_wordings_id_idx";
  DROP INDEX "brand_logo_idx";
  DROP INDEX "brand_favicon_idx";
  DROP INDEX "brand_hero_picture_idx";
  DROP INDEX "brand_social_image_idx";
  ALTER TABLE "payload_locked_documents_rels" DROP COLUMN "logos_id";
  ALTER TABLE "payload_locked_documents_rels" DROP COLUMN "mail_wordings_id";
  ALTER TABLE "brand" DROP COLUMN "colour";
  ALTER TABLE "brand" DROP COLUMN "logo_id";
  ALTER TABLE "brand" DROP COLUMN "name_beside_logo";
  ALTER TABLE "brand" DROP COLUMN "favicon_id";
  ALTER TABLE "brand" DROP COLUMN "hero_picture_id";
  ALTER TABLE "brand" DROP COLUMN "social_image_id";
  DROP TYPE "public"."enum_logos_tone";
  DROP TYPE "public"."enum_brand_name_beside_logo";
  DROP TYPE "public"."enum_menus_header_to";
  DROP TYPE "public"."enum_menus_footer_links_to";
  DROP TYPE "public"."enum_banner_to";`)
}
