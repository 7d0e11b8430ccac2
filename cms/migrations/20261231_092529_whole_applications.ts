import { type MigrateUpArgs, type MigrateDownArgs, sql } from '@payloadcms/db-postgres'

export async function up({ db, payload, req }: MigrateUpArgs): Promise<void> {
  await db.execute(sql`
   ALTER TABLE "artist_applications" ALTER COLUMN "name" SET NOT NULL;
  ALTER TABLE "artist_applications" ALTER COLUMN "email" SET NOT NULL;
  ALTER TABLE "artist_applications" ALTER COLUMN "bio" SET NOT NULL;
  ALTER TABLE "artist_applications" ALTER COLUMN "status" SET NOT NULL;`)
}

export async function down({ db, payload, req }: MigrateDownArgs): Promise<void> {
  await db.execute(sql`
   ALTER TABLE "artist_applications" ALTER COLUMN "name" DROP NOT NULL;
  ALTER TABLE "artist_applications" ALTER COLUMN "email" DROP NOT NULL;
  ALTER TABLE "artist_applications" ALTER COLUMN "bio" DROP NOT NULL;
  ALTER TABLE "artist_applications" ALTER COLUMN "status" DROP NOT NULL;`)
}
