import { type MigrateUpArgs, type MigrateDownArgs, sql } from '@payloadcms/db-postgres'

export async function up({ db, payload, req }: MigrateUpArgs): Promise<void> {
  await db.execute(sql`
   ALTER TYPE "public"."enum_earnings_kind" ADD VALUE 'void' BEFORE 'withdrawal';
  CREATE TABLE "payout_addresses" (
  	"user_id" uuid PRIMARY KEY NOT NULL,
  	"service" text NOT NULL,
  	"email" text NOT NULL,
  	"holder" text NOT NULL,
  	"changed_at" timestamp(3) with time zone NOT NULL
  );
  
  CREATE TABLE "payout_runs" (
  	"id" uuid PRIMARY KEY NOT NULL,
  	"number" integer NOT NULL,
  	"currency" text NOT NULL,
  	"created_at" timestamp(3) with time zone NOT NULL,
  	CONSTRAINT "payout_runs_number_unique" UNIQUE("number")
  );
  
  CREATE TABLE "run_payouts" (
  	"line_id" uuid PRIMARY KEY NOT NULL,
  	"run_id" uuid NOT NULL,
  	"service" text NOT NULL,
  	"user_id" uuid,
  	"email" text,
  	"holder" text
  );
  
  CREATE TABLE "journal_entries" (
  	"id" bigserial PRIMARY KEY NOT NULL,
  	"source" text NOT NULL,
  	"event" text NOT NULL,
  	"label" text NOT NULL,
  	"happened_at" timestamp(3) with time zone NOT NULL,
  	"closed_in" text,
  	"currency" text,
  	"about_order" uuid,
  	"order_number" text,
  	"about_artist" uuid,
  	"artist_name" text,
  	"reference" text,
  	"stripe_id" text,
  	"transaction_id" text,
  	"awaited" boolean NOT NULL,
  	"sales" integer NOT NULL,
  	"discounts" integer NOT NULL,
  	"tax" integer NOT NULL,
  	"tips" integer NOT NULL,
  	"paid_in_error" integer NOT NULL,
  	"refunds" integer NOT NULL,
  	"errors_returned" integer NOT NULL,
  	"disputes" integer NOT NULL,
  	"converted" integer NOT NULL,
  	"fees" integer NOT NULL,
  	"repaid" integer NOT NULL,
  	"tax_returned" integer NOT NULL,
  	"earnings" integer NOT NULL,
  	"payouts" integer NOT NULL
  );
  
  CREATE TABLE "journal_queue" (
  	"id" bigserial PRIMARY KEY NOT NULL,
  	"source" text NOT NULL
  );
  
  CREATE TABLE "stripe_transactions" (
  	"id" text PRIMARY KEY NOT NULL,
  	"type" text NOT NULL,
  	"source_id" text,
  	"payment_intent_id" text,
  	"amount" integer NOT NULL,
  	"fee" integer NOT NULL,
  	"currency" text NOT NULL,
  	"happened_at" timestamp(3) with time zone NOT NULL,
  	"matched" boolean DEFAULT false NOT NULL,
  	"closed_in" text
  );
  
  CREATE TABLE "closed_months" (
  	"month" text PRIMARY KEY NOT NULL,
  	"statement" jsonb NOT NULL
  );
  
  ALTER TABLE "payout_addresses" ADD CONSTRAINT "payout_addresses_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;
  ALTER TABLE "run_payouts" ADD CONSTRAINT "run_payouts_line_id_earnings_id_fk" FOREIGN KEY ("line_id") REFERENCES "public"."earnings"("id") ON DELETE cascade ON UPDATE no action;
  ALTER TABLE "run_payouts" ADD CONSTRAINT "run_payouts_run_id_payout_runs_id_fk" FOREIGN KEY ("run_id") REFERENCES "public"."payout_runs"("id") ON DELETE no action ON UPDATE no action;
  ALTER TABLE "run_payouts" ADD CONSTRAINT "run_payouts_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE set null ON UPDATE no action;
  CREATE INDEX "run_payouts_run_idx" ON "run_payouts" USING btree ("run_id");
  CREATE INDEX "run_payouts_user_idx" ON "run_payouts" USING btree ("user_id");
  CREATE INDEX "journal_entries_source_idx" ON "journal_entries" USING btree ("source");
  CREATE INDEX "journal_entries_month_idx" ON "journal_entries" USING btree ("closed_in","happened_at");
  CREATE INDEX "journal_entries_awaited_idx" ON "journal_entries" USING btree ("happened_at") WHERE awaited;
  CREATE INDEX "stripe_transactions_intent_idx" ON "stripe_transactions" USING btree ("payment_intent_id");
  CREATE INDEX "stripe_transactions_unmatched_idx" ON "stripe_transactions" USING btree ("happened_at") WHERE not matched;`)
}

export async function down({ db, payload, req }: MigrateDownArgs): Promise<void> {
  await db.execute(sql`
   DROP TABLE "payout_addresses" CASCADE;
  DROP TABLE "payout_runs" CASCADE;
  DROP TABLE "run_payouts" CASCADE;
  DROP TABLE "journal_entries" CASCADE;
  DROP TABLE "journal_queue" CASCADE;
  DROP TABLE "stripe_transactions" CASCADE;
  DROP TABLE "closed_months" CASCADE;
  ALTER TABLE "earnings" ALTER COLUMN "kind" SET DATA TYPE text;
  DROP TYPE "public"."enum_earnings_kind";
  CREATE TYPE "public"."enum_earnings_kind" AS ENUM('share', 'adjustment', 'payout', 'withdrawal');
  ALTER TABLE "earnings" ALTER COLUMN "kind" SET DATA TYPE "public"."enum_earnings_kind" USING "kind"::"public"."enum_earnings_kind";`)
}
