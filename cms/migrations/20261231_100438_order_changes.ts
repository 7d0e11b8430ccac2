import { type MigrateUpArgs, type MigrateDownArgs, sql } from '@payloadcms/db-postgres'

export async function up({ db, payload, req }: MigrateUpArgs): Promise<void> {
  await db.execute(sql`
   ALTER TABLE "orders" ADD COLUMN "timed_from" timestamp(3) with time zone;
  ALTER TABLE "orders" ADD COLUMN "revisions_through" varchar;
  ALTER TABLE "orders" ADD COLUMN "parcel_added_at" timestamp(3) with time zone;
  ALTER TABLE "orders" ADD COLUMN "earlier_parcels" jsonb;
  ALTER TABLE "checkouts" ADD COLUMN "addition" jsonb;`)
}

export async function down({ db, payload, req }: MigrateDownArgs): Promise<void> {
  await db.execute(sql`
   ALTER TABLE "orders" DROP COLUMN "timed_from";
  ALTER TABLE "orders" DROP COLUMN "revisions_through";
  ALTER TABLE "orders" DROP COLUMN "parcel_added_at";
  ALTER TABLE "orders" DROP COLUMN "earlier_parcels";
  ALTER TABLE "checkouts" DROP COLUMN "addition";`)
}
