import { type MigrateUpArgs, type MigrateDownArgs, sql } from '@payloadcms/db-postgres'

export async function up({ db, payload, req }: MigrateUpArgs): Promise<void> {
  await db.execute(sql`
   ALTER TYPE "public"."enum_refunds_origin" ADD VALUE 'other';
  CREATE TABLE "payment_problems" (
  	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
  	"summary" varchar NOT NULL,
  	"advice" varchar NOT NULL,
  	"resolved" boolean DEFAULT false,
  	"key" varchar NOT NULL,
  	"updated_at" timestamp(3) with time zone DEFAULT now() NOT NULL,
  	"created_at" timestamp(3) with time zone DEFAULT now() NOT NULL
  );
  
  ALTER TABLE "orders" ADD COLUMN "amount_lost" numeric DEFAULT 0 NOT NULL;
  ALTER TABLE "orders" ADD COLUMN "amount_owed" numeric DEFAULT 0 NOT NULL;
  ALTER TABLE "orders" ADD COLUMN "made_by_shop" boolean DEFAULT false NOT NULL;
  ALTER TABLE "checkouts" ADD COLUMN "confirming" boolean DEFAULT false;
  ALTER TABLE "checkouts" ADD COLUMN "debt" numeric DEFAULT 0 NOT NULL;
  ALTER TABLE "refunds" ADD COLUMN "holdup" varchar;
  ALTER TABLE "disputes" ADD COLUMN "read_at" timestamp(3) with time zone;
  ALTER TABLE "rejected_uploads" ADD COLUMN "uploader_id" varchar;
  ALTER TABLE "rejected_uploads" ADD COLUMN "order_id" varchar;
  CREATE UNIQUE INDEX "payment_problems_key_idx" ON "payment_problems" USING btree ("key");
  CREATE INDEX "payment_problems_updated_at_idx" ON "payment_problems" USING btree ("updated_at");
  CREATE INDEX "payment_problems_created_at_idx" ON "payment_problems" USING btree ("created_at");`)
}

export async function down({ db, payload, req }: MigrateDownArgs): Promise<void> {
  await db.execute(sql`
   DROP TABLE "payment_problems" CASCADE;
  ALTER TABLE "refunds" ALTER COLUMN "origin" SET DATA TYPE text;
  DROP TYPE "public"."enum_refunds_origin";
  CREATE TYPE "public"."enum_refunds_origin" AS ENUM('admin', 'shop', 'cancellation', 'surplus', 'stripe');
  ALTER TABLE "refunds" ALTER COLUMN "origin" SET DATA TYPE "public"."enum_refunds_origin" USING "origin"::"public"."enum_refunds_origin";
  ALTER TABLE "orders" DROP COLUMN "amount_lost";
  ALTER TABLE "orders" DROP COLUMN "amount_owed";
  ALTER TABLE "orders" DROP COLUMN "made_by_shop";
  ALTER TABLE "checkouts" DROP COLUMN "confirming";
  ALTER TABLE "checkouts" DROP COLUMN "debt";
  ALTER TABLE "refunds" DROP COLUMN "holdup";
  ALTER TABLE "disputes" DROP COLUMN "read_at";
  ALTER TABLE "rejected_uploads" DROP COLUMN "uploader_id";
  ALTER TABLE "rejected_uploads" DROP COLUMN "order_id";`)
}
