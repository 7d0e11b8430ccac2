import { type MigrateUpArgs, type MigrateDownArgs, sql } from '@payloadcms/db-postgres'

export async function up({ db, payload, req }: MigrateUpArgs): Promise<void> {
  await db.execute(sql`
   CREATE TYPE "public"."enum_tax_settings_mode" AS ENUM('off', 'included', 'added');
  CREATE TABLE "tax_settings" (
  	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
  	"mode" "enum_tax_settings_mode" DEFAULT 'off' NOT NULL,
  	"updated_at" timestamp(3) with time zone,
  	"created_at" timestamp(3) with time zone
  );
  
  ALTER TABLE "packages" ADD COLUMN "tax_code" varchar;
  ALTER TABLE "add_ons" ADD COLUMN "tax_code" varchar;`)
}

export async function down({ db, payload, req }: MigrateDownArgs): Promise<void> {
  await db.execute(sql`
   DROP TABLE "tax_settings" CASCADE;
  ALTER TABLE "packages" DROP COLUMN "tax_code";
  ALTER TABLE "add_ons" DROP COLUMN "tax_code";
  DROP TYPE "public"."enum_tax_settings_mode";`)
}
