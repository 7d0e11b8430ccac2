import { type MigrateUpArgs, type MigrateDownArgs, sql } from '@payloadcms/db-postgres'

export async function up({ db, payload, req }: MigrateUpArgs): Promise<void> {
  await db.execute(sql`
   CREATE TABLE "gift_messages" (
  	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
  	"order_id" uuid NOT NULL,
  	"seconds" numeric NOT NULL,
  	"peaks" jsonb NOT NULL,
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
  
  DROP INDEX "gift_photos_order_idx";
  ALTER TABLE "gift_photos" ADD COLUMN "position" numeric DEFAULT 0 NOT NULL;
  ALTER TABLE "gift_photos" ADD COLUMN "focal_x" numeric;
  ALTER TABLE "gift_photos" ADD COLUMN "focal_y" numeric;
  ALTER TABLE "gift_photos" ADD COLUMN "sizes_small_url" varchar;
  ALTER TABLE "gift_photos" ADD COLUMN "sizes_small_width" numeric;
  ALTER TABLE "gift_photos" ADD COLUMN "sizes_small_height" numeric;
  ALTER TABLE "gift_photos" ADD COLUMN "sizes_small_mime_type" varchar;
  ALTER TABLE "gift_photos" ADD COLUMN "sizes_small_filesize" numeric;
  ALTER TABLE "gift_photos" ADD COLUMN "sizes_small_filename" varchar;
  ALTER TABLE "gift_photos" ADD COLUMN "sizes_phone_url" varchar;
  ALTER TABLE "gift_photos" ADD COLUMN "sizes_phone_width" numeric;
  ALTER TABLE "gift_photos" ADD COLUMN "sizes_phone_height" numeric;
  ALTER TABLE "gift_photos" ADD COLUMN "sizes_phone_mime_type" varchar;
  ALTER TABLE "gift_photos" ADD COLUMN "sizes_phone_filesize" numeric;
  ALTER TABLE "gift_photos" ADD COLUMN "sizes_phone_filename" varchar;
  ALTER TABLE "gifts" ADD COLUMN "link_preview" boolean DEFAULT false NOT NULL;
  ALTER TABLE "gifts" ADD COLUMN "example" text;
  ALTER TABLE "gift_messages" ADD CONSTRAINT "gift_messages_order_id_orders_id_fk" FOREIGN KEY ("order_id") REFERENCES "public"."orders"("id") ON DELETE set null ON UPDATE no action;
  CREATE UNIQUE INDEX "gift_messages_order_idx" ON "gift_messages" USING btree ("order_id");
  CREATE INDEX "gift_messages_updated_at_idx" ON "gift_messages" USING btree ("updated_at");
  CREATE INDEX "gift_messages_created_at_idx" ON "gift_messages" USING btree ("created_at");
  CREATE UNIQUE INDEX "gift_messages_filename_idx" ON "gift_messages" USING btree ("filename");
  CREATE INDEX "gift_photos_sizes_small_sizes_small_filename_idx" ON "gift_photos" USING btree ("sizes_small_filename");
  CREATE INDEX "gift_photos_sizes_phone_sizes_phone_filename_idx" ON "gift_photos" USING btree ("sizes_phone_filename");
  CREATE INDEX "gifts_example_idx" ON "gifts" USING btree ("example");
  CREATE INDEX "gift_photos_order_idx" ON "gift_photos" USING btree ("order_id");`)
}

export async function down({ db, payload, req }: MigrateDownArgs): Promise<void> {
  await db.execute(sql`
   ALTER TABLE "gift_messages" DISABLE ROW LEVEL SECURITY;
  DROP TABLE "gift_messages" CASCADE;
  DROP INDEX "gift_photos_sizes_small_sizes_small_filename_idx";
  DROP INDEX "gift_photos_sizes_phone_sizes_phone_filename_idx";
  DROP INDEX "gifts_example_idx";
  DROP INDEX "gift_photos_order_idx";
  CREATE UNIQUE INDEX "gift_photos_order_idx" ON "gift_photos" USING btree ("order_id");
  ALTER TABLE "gift_photos" DROP COLUMN "position";
  ALTER TABLE "gift_photos" DROP COLUMN "focal_x";
  ALTER TABLE "gift_photos" DROP COLUMN "focal_y";
  ALTER TABLE "gift_photos" DROP COLUMN "sizes_small_url";
  ALTER TABLE "gift_photos" DROP COLUMN "sizes_small_width";
  ALTER TABLE "gift_photos" DROP COLUMN "sizes_small_height";
  ALTER TABLE "gift_photos" DROP COLUMN "sizes_small_mime_type";
  ALTER TABLE "gift_photos" DROP COLUMN "sizes_small_filesize";
  ALTER TABLE "gift_photos" DROP COLUMN "sizes_small_filename";
  ALTER TABLE "gift_photos" DROP COLUMN "sizes_phone_url";
  ALTER TABLE "gift_photos" DROP COLUMN "sizes_phone_width";
  ALTER TABLE "gift_photos" DROP COLUMN "sizes_phone_height";
  ALTER TABLE "gift_photos" DROP COLUMN "sizes_phone_mime_type";
  ALTER TABLE "gift_photos" DROP COLUMN "sizes_phone_filesize";
  ALTER TABLE "gift_photos" DROP COLUMN "sizes_phone_filename";
  ALTER TABLE "gifts" DROP COLUMN "link_preview";
  ALTER TABLE "gifts" DROP COLUMN "example";`)
}
