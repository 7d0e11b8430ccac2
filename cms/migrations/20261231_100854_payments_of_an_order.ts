import { type MigrateUpArgs, type MigrateDownArgs, sql } from '@payloadcms/db-postgres'

export async function up({ db, payload, req }: MigrateUpArgs): Promise<void> {
  await db.execute(sql`
   CREATE TYPE "public"."enum_checkouts_kind" AS ENUM('order', 'addition', 'tip');
  ALTER TYPE "public"."enum_earnings_kind" ADD VALUE 'addition';
  ALTER TYPE "public"."enum_earnings_kind" ADD VALUE 'tip';
  ALTER TABLE "orders" ADD COLUMN "amount_discounted" numeric DEFAULT 0 NOT NULL;
  ALTER TABLE "orders" ADD COLUMN "amount_tax" numeric DEFAULT 0 NOT NULL;
  ALTER TABLE "orders" ADD COLUMN "tax_returned" numeric DEFAULT 0 NOT NULL;
  ALTER TABLE "orders" ADD COLUMN "amount_tipped" numeric DEFAULT 0 NOT NULL;
  ALTER TABLE "earnings" ADD COLUMN "checkout_id" uuid;
  ALTER TABLE "checkouts" ADD COLUMN "kind" "enum_checkouts_kind" DEFAULT 'order' NOT NULL;
  ALTER TABLE "checkouts" ADD COLUMN "paid_at" timestamp(3) with time zone;
  ALTER TABLE "checkouts" ADD COLUMN "discount_code" varchar;
  ALTER TABLE "checkouts" ADD COLUMN "charge_id" varchar;
  ALTER TABLE "checkouts" ADD COLUMN "currency" varchar DEFAULT 'usd' NOT NULL;
  ALTER TABLE "checkouts" ADD COLUMN "lines" jsonb DEFAULT '[]'::jsonb NOT NULL;
  ALTER TABLE "checkouts" ADD COLUMN "discount" numeric DEFAULT 0 NOT NULL;
  ALTER TABLE "checkouts" ADD COLUMN "tax" numeric DEFAULT 0 NOT NULL;
  ALTER TABLE "checkouts" ADD COLUMN "tax_included" boolean DEFAULT false NOT NULL;
  ALTER TABLE "checkouts" ADD COLUMN "fee" numeric;
  ALTER TABLE "checkouts" ADD COLUMN "kept" numeric DEFAULT 0 NOT NULL;
  ALTER TABLE "refunds" ADD COLUMN "tax" numeric DEFAULT 0 NOT NULL;
  ALTER TABLE "earnings" ADD CONSTRAINT "earnings_checkout_id_checkouts_id_fk" FOREIGN KEY ("checkout_id") REFERENCES "public"."checkouts"("id") ON DELETE set null ON UPDATE no action;
  CREATE INDEX "earnings_checkout_idx" ON "earnings" USING btree ("checkout_id");
  CREATE INDEX "checkouts_paid_at_idx" ON "checkouts" USING btree ("paid_at");`)
}

export async function down({ db, payload, req }: MigrateDownArgs): Promise<void> {
  await db.execute(sql`
   ALTER TABLE "earnings" DROP CONSTRAINT "earnings_checkout_id_checkouts_id_fk";
  
  ALTER TABLE "earnings" ALTER COLUMN "kind" SET DATA TYPE text;
  DROP TYPE "public"."enum_earnings_kind";
  CREATE TYPE "public"."enum_earnings_kind" AS ENUM('share', 'adjustment', 'payout', 'void', 'withdrawal');
  ALTER TABLE "earnings" ALTER COLUMN "kind" SET DATA TYPE "public"."enum_earnings_kind" USING "kind"::"public"."enum_earnings_kind";
  DROP INDEX "earnings_checkout_idx";
  DROP INDEX "checkouts_paid_at_idx";
  ALTER TABLE "orders" DROP COLUMN "amount_discounted";
  ALTER TABLE "orders" DROP COLUMN "amount_tax";
  ALTER TABLE "orders" DROP COLUMN "tax_returned";
  ALTER TABLE "orders" DROP COLUMN "amount_tipped";
  ALTER TABLE "earnings" DROP COLUMN "checkout_id";
  ALTER TABLE "checkouts" DROP COLUMN "kind";
  ALTER TABLE "checkouts" DROP COLUMN "paid_at";
  ALTER TABLE "checkouts" DROP COLUMN "discount_code";
  ALTER TABLE "checkouts" DROP COLUMN "charge_id";
  ALTER TABLE "checkouts" DROP COLUMN "currency";
  ALTER TABLE "checkouts" DROP COLUMN "lines";
  ALTER TABLE "checkouts" DROP COLUMN "discount";
  ALTER TABLE "checkouts" DROP COLUMN "tax";
  ALTER TABLE "checkouts" DROP COLUMN "tax_included";
  ALTER TABLE "checkouts" DROP COLUMN "fee";
  ALTER TABLE "checkouts" DROP COLUMN "kept";
  ALTER TABLE "refunds" DROP COLUMN "tax";
  DROP TYPE "public"."enum_checkouts_kind";`)
}
