import { type MigrateUpArgs, type MigrateDownArgs, sql } from '@payloadcms/db-postgres'

export async function up({ db, payload, req }: MigrateUpArgs): Promise<void> {
  await db.execute(sql`
   ALTER TYPE "public"."enum_mails_status" ADD VALUE 'withheld';
  CREATE TABLE "follow_ups" (
  	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
  	"user_id" uuid NOT NULL,
  	"kind" text NOT NULL,
  	"song_id" uuid NOT NULL,
  	"consented_at" timestamp with time zone,
  	"look_at" timestamp with time zone,
  	"queued_at" timestamp with time zone,
  	"mail_id" uuid,
  	"why_not" text
  );
  
  CREATE TABLE "mail_consents" (
  	"id" bigserial PRIMARY KEY NOT NULL,
  	"user_id" uuid NOT NULL,
  	"at" timestamp with time zone DEFAULT now() NOT NULL,
  	"change" text NOT NULL,
  	"kind" text,
  	"song_id" uuid,
  	"wording" text NOT NULL,
  	"place" text NOT NULL
  );
  
  CREATE TABLE "unsubscribed" (
  	"user_id" uuid PRIMARY KEY NOT NULL,
  	"at" timestamp with time zone NOT NULL
  );
  
  ALTER TABLE "occasions" ADD COLUMN "yearly" boolean DEFAULT false;
  ALTER TABLE "_occasions_v" ADD COLUMN "version_yearly" boolean DEFAULT false;
  ALTER TABLE "mail_wordings" ADD COLUMN "switched_on" boolean DEFAULT true;
  ALTER TABLE "follow_ups" ADD CONSTRAINT "follow_ups_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;
  ALTER TABLE "mail_consents" ADD CONSTRAINT "mail_consents_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;
  ALTER TABLE "unsubscribed" ADD CONSTRAINT "unsubscribed_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;
  CREATE UNIQUE INDEX "follow_ups_song_idx" ON "follow_ups" USING btree ("user_id","kind","song_id");
  CREATE INDEX "follow_ups_look_at_idx" ON "follow_ups" USING btree ("look_at");
  CREATE INDEX "mail_consents_user_idx" ON "mail_consents" USING btree ("user_id","id");`)
}

export async function down({ db, payload, req }: MigrateDownArgs): Promise<void> {
  await db.execute(sql`
   DROP TABLE "follow_ups" CASCADE;
  DROP TABLE "mail_consents" CASCADE;
  DROP TABLE "unsubscribed" CASCADE;
  ALTER TABLE "mails" ALTER COLUMN "status" SET DATA TYPE text;
  ALTER TABLE "mails" ALTER COLUMN "status" SET DEFAULT 'queued'::text;
  DROP TYPE "public"."enum_mails_status";
  CREATE TYPE "public"."enum_mails_status" AS ENUM('queued', 'retrying', 'sent', 'failed', 'digest');
  ALTER TABLE "mails" ALTER COLUMN "status" SET DEFAULT 'queued'::"public"."enum_mails_status";
  ALTER TABLE "mails" ALTER COLUMN "status" SET DATA TYPE "public"."enum_mails_status" USING "status"::"public"."enum_mails_status";
  ALTER TABLE "occasions" DROP COLUMN "yearly";
  ALTER TABLE "_occasions_v" DROP COLUMN "version_yearly";
  ALTER TABLE "mail_wordings" DROP COLUMN "switched_on";`)
}
