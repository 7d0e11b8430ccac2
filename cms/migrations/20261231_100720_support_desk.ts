import { type MigrateUpArgs, type MigrateDownArgs, sql } from '@payloadcms/db-postgres'

export async function up({ db, payload, req }: MigrateUpArgs): Promise<void> {
  await db.execute(sql`
   ALTER TYPE "public"."enum_users_role" ADD VALUE 'support' BEFORE 'admin';
  CREATE TABLE "contact_answers" (
  	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
  	"message_id" uuid NOT NULL,
  	"text" text NOT NULL,
  	"staff_name" text NOT NULL,
  	"mail_id" uuid,
  	"created_at" timestamp with time zone NOT NULL
  );
  
  ALTER TABLE "order_events" ADD COLUMN "staff_name" varchar;
  ALTER TABLE "contact_messages" ADD COLUMN "sender_id" uuid;
  ALTER TABLE "order_messages" ADD COLUMN "staff_name" text;
  ALTER TABLE "contact_answers" ADD CONSTRAINT "contact_answers_message_id_contact_messages_id_fk" FOREIGN KEY ("message_id") REFERENCES "public"."contact_messages"("id") ON DELETE cascade ON UPDATE no action;
  ALTER TABLE "contact_answers" ADD CONSTRAINT "contact_answers_mail_id_mails_id_fk" FOREIGN KEY ("mail_id") REFERENCES "public"."mails"("id") ON DELETE set null ON UPDATE no action;
  CREATE INDEX "contact_answers_message_idx" ON "contact_answers" USING btree ("message_id");
  CREATE INDEX "contact_answers_mail_idx" ON "contact_answers" USING btree ("mail_id");
  ALTER TABLE "contact_messages" ADD CONSTRAINT "contact_messages_sender_id_users_id_fk" FOREIGN KEY ("sender_id") REFERENCES "public"."users"("id") ON DELETE set null ON UPDATE no action;
  CREATE INDEX "contact_messages_email_idx" ON "contact_messages" USING btree ("email");
  CREATE INDEX "contact_messages_sender_idx" ON "contact_messages" USING btree ("sender_id");`)
}

export async function down({ db, payload, req }: MigrateDownArgs): Promise<void> {
  await db.execute(sql`
   ALTER TABLE "contact_answers" DISABLE ROW LEVEL SECURITY;
  DROP TABLE "contact_answers" CASCADE;
  ALTER TABLE "contact_messages" DROP CONSTRAINT "contact_messages_sender_id_users_id_fk";
  
  ALTER TABLE "users" ALTER COLUMN "role" SET DATA TYPE text;
  ALTER TABLE "users" ALTER COLUMN "role" SET DEFAULT 'customer'::text;
  DROP TYPE "public"."enum_users_role";
  CREATE TYPE "public"."enum_users_role" AS ENUM('customer', 'artist', 'editor', 'admin');
  ALTER TABLE "users" ALTER COLUMN "role" SET DEFAULT 'customer'::"public"."enum_users_role";
  ALTER TABLE "users" ALTER COLUMN "role" SET DATA TYPE "public"."enum_users_role" USING "role"::"public"."enum_users_role";
  DROP INDEX "contact_messages_email_idx";
  DROP INDEX "contact_messages_sender_idx";
  ALTER TABLE "order_events" DROP COLUMN "staff_name";
  ALTER TABLE "contact_messages" DROP COLUMN "sender_id";
  ALTER TABLE "order_messages" DROP COLUMN "staff_name";`)
}
