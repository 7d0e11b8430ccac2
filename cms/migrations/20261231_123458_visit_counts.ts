import { type MigrateUpArgs, type MigrateDownArgs, sql } from '@payloadcms/db-postgres'

export async function up({ db, payload, req }: MigrateUpArgs): Promise<void> {
  await db.execute(sql`
   CREATE TABLE "visit_counts" (
  	"day" date NOT NULL,
  	"source" text NOT NULL,
  	"campaign" text NOT NULL,
  	"landing" text NOT NULL,
  	"occasion" text NOT NULL,
  	"fictional" boolean DEFAULT false NOT NULL,
  	"visits" integer DEFAULT 0 NOT NULL,
  	"step_1" integer DEFAULT 0 NOT NULL,
  	"step_2" integer DEFAULT 0 NOT NULL,
  	"step_3" integer DEFAULT 0 NOT NULL,
  	"step_4" integer DEFAULT 0 NOT NULL,
  	"step_5" integer DEFAULT 0 NOT NULL,
  	"step_6" integer DEFAULT 0 NOT NULL,
  	CONSTRAINT "visit_counts_pk" PRIMARY KEY("day","source","campaign","landing","occasion","fictional")
  );
  
  ALTER TABLE "orders" ADD COLUMN "source" jsonb;
  ALTER TABLE "shop_settings" ADD COLUMN "count_visits" boolean DEFAULT true;`)
}

export async function down({ db, payload, req }: MigrateDownArgs): Promise<void> {
  await db.execute(sql`
   DROP TABLE "visit_counts" CASCADE;
  ALTER TABLE "orders" DROP COLUMN "source";
  ALTER TABLE "shop_settings" DROP COLUMN "count_visits";`)
}
