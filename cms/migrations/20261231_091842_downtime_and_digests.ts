import { type MigrateUpArgs, type MigrateDownArgs, sql } from '@payloadcms/db-postgres'

export async function up({ db, payload, req }: MigrateUpArgs): Promise<void> {
  await db.execute(sql`
   ALTER TYPE "public"."enum_mails_status" ADD VALUE 'digest';
  CREATE TABLE "heartbeat" (
  	"id" boolean PRIMARY KEY DEFAULT true NOT NULL,
  	"at" timestamp with time zone NOT NULL
  );
  
  CREATE TABLE "downtimes" (
  	"began_at" timestamp with time zone PRIMARY KEY NOT NULL,
  	"ended_at" timestamp with time zone NOT NULL
  );
  `)
}

export async function down({ db, payload, req }: MigrateDownArgs): Promise<void> {
  await db.execute(sql`
   DROP TABLE "heartbeat" CASCADE;
  DROP TABLE "downtimes" CASCADE;
  ALTER TABLE "mails" ALTER COLUMN "status" SET DATA TYPE text;
  ALTER TABLE "mails" ALTER COLUMN "status" SET DEFAULT 'queued'::text;
  DROP TYPE "public"."enum_mails_status";
  CREATE TYPE "public"."enum_mails_status" AS ENUM('queued', 'retrying', 'sent', 'failed');
  ALTER TABLE "mails" ALTER COLUMN "status" SET DEFAULT 'queued'::"public"."enum_mails_status";
  ALTER TABLE "mails" ALTER COLUMN "status" SET DATA TYPE "public"."enum_mails_status" USING "status"::"public"."enum_mails_status";`)
}
