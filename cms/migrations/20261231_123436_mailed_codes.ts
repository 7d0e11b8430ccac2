import { type MigrateUpArgs, type MigrateDownArgs, sql } from '@payloadcms/db-postgres'

export async function up({ db, payload, req }: MigrateUpArgs): Promise<void> {
  await db.execute(sql`
   CREATE TABLE "mailed_codes" (
  	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
  	"address" text NOT NULL,
  	"hash" text NOT NULL,
  	"tries_left" integer NOT NULL,
  	"expires_at" timestamp with time zone NOT NULL
  );
  
  ALTER TABLE "logins" ADD COLUMN "by_code" boolean DEFAULT false NOT NULL;
  CREATE INDEX "mailed_codes_address_idx" ON "mailed_codes" USING btree ("address");`)
}

export async function down({ db, payload, req }: MigrateDownArgs): Promise<void> {
  await db.execute(sql`
   DROP TABLE "mailed_codes" CASCADE;
  ALTER TABLE "logins" DROP COLUMN "by_code";`)
}
