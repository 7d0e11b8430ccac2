import { type MigrateUpArgs, type MigrateDownArgs, sql } from '@payloadcms/db-postgres'

export async function up({ db, payload, req }: MigrateUpArgs): Promise<void> {
  await db.execute(sql`
   CREATE TYPE "public"."enum_shop_settings_currency" AS ENUM('usd', 'eur', 'gbp', 'cad', 'aud', 'nzd', 'chf');
  CREATE TABLE "discounts" (
  	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
  	"code" varchar NOT NULL,
  	"percent_off" numeric,
  	"amount_off" numeric,
  	"starts_on" varchar,
  	"ends_on" varchar,
  	"max_uses" numeric,
  	"first_order_only" boolean DEFAULT false,
  	"active" boolean DEFAULT true,
  	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL
  );
  
  CREATE TABLE "discounts_rels" (
  	"id" serial PRIMARY KEY NOT NULL,
  	"order" integer,
  	"parent_id" uuid NOT NULL,
  	"path" varchar NOT NULL,
  	"packages_id" uuid
  );
  
  ALTER TABLE "orders" ADD COLUMN "currency" varchar DEFAULT 'usd' NOT NULL;
  ALTER TABLE "orders" ADD COLUMN "applied_discount" jsonb;
  ALTER TABLE "checkouts" ADD COLUMN "discount_id" varchar;
  ALTER TABLE "payload_locked_documents_rels" ADD COLUMN "discounts_id" uuid;
  ALTER TABLE "shop_settings" ADD COLUMN "currency" "enum_shop_settings_currency" DEFAULT 'usd' NOT NULL;
  ALTER TABLE "discounts_rels" ADD CONSTRAINT "discounts_rels_parent_fk" FOREIGN KEY ("parent_id") REFERENCES "public"."discounts"("id") ON DELETE cascade ON UPDATE no action;
  ALTER TABLE "discounts_rels" ADD CONSTRAINT "discounts_rels_packages_fk" FOREIGN KEY ("packages_id") REFERENCES "public"."packages"("id") ON DELETE cascade ON UPDATE no action;
  CREATE UNIQUE INDEX "discounts_code_idx" ON "discounts" USING btree ("code");
  CREATE INDEX "discounts_updated_at_idx" ON "discounts" USING btree ("updated_at");
  CREATE INDEX "discounts_created_at_idx" ON "discounts" USING btree ("created_at");
  CREATE INDEX "discounts_rels_order_idx" ON "discounts_rels" USING btree ("order");
  CREATE INDEX "discounts_rels_parent_idx" ON "discounts_rels" USING btree ("parent_id");
  CREATE INDEX "discounts_rels_path_idx" ON "discounts_rels" USING btree ("path");
  CREATE INDEX "discounts_rels_packages_id_idx" ON "discounts_rels" USING btree ("packages_id");
  ALTER TABLE "payload_locked_documents_rels" ADD CONSTRAINT "payload_locked_documents_rels_discounts_fk" FOREIGN KEY ("discounts_id") REFERENCES "public"."discounts"("id") ON DELETE cascade ON UPDATE no action;
  CREATE INDEX "checkouts_discount_id_idx" ON "checkouts" USING btree ("discount_id");
  CREATE INDEX "payload_locked_documents_rels_discounts_id_idx" ON "payload_locked_documents_rels" USING btree ("discounts_id");`)
}

export async function down({ db, payload, req }: MigrateDownArgs): Promise<void> {
  await db.execute(sql`
   ALTER TABLE "discounts" DISABLE ROW LEVEL SECURITY;
  ALTER TABLE "discounts_rels" DISABLE ROW LEVEL SECURITY;
  DROP TABLE "discounts" CASCADE;
  DROP TABLE "discounts_rels" CASCADE;
  ALTER TABLE "payload_locked_documents_rels" DROP CONSTRAINT "payload_locked_documents_rels_discounts_fk";
  
  DROP INDEX "checkouts_discount_id_idx";
  DROP INDEX "payload_locked_documents_rels_discounts_id_idx";
  ALTER TABLE "orders" DROP COLUMN "currency";
  ALTER TABLE "orders" DROP COLUMN "applied_discount";
  ALTER TABLE "checkouts" DROP COLUMN "discount_id";
  ALTER TABLE "payload_locked_documents_rels" DROP COLUMN "discounts_id";
  ALTER TABLE "shop_settings" DROP COLUMN "currency";
  DROP TYPE "public"."enum_shop_settings_currency";`)
}
