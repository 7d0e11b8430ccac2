import { type MigrateUpArgs, type MigrateDownArgs, sql } from '@payloadcms/db-postgres'

export async function up({ db, payload, req }: MigrateUpArgs): Promise<void> {
  await db.execute(sql`
   ALTER TABLE "occasion_pages" ADD COLUMN "publish_at" timestamp(3) with time zone;
  ALTER TABLE "_occasion_pages_v" ADD COLUMN "version_publish_at" timestamp(3) with time zone;
  ALTER TABLE "legal_pages" ADD COLUMN "publish_at" timestamp(3) with time zone;
  ALTER TABLE "_legal_pages_v" ADD COLUMN "version_publish_at" timestamp(3) with time zone;
  ALTER TABLE "faqs" ADD COLUMN "publish_at" timestamp(3) with time zone;
  ALTER TABLE "faqs" ADD COLUMN "unpublish_at" timestamp(3) with time zone;
  ALTER TABLE "_faqs_v" ADD COLUMN "version_publish_at" timestamp(3) with time zone;
  ALTER TABLE "_faqs_v" ADD COLUMN "version_unpublish_at" timestamp(3) with time zone;
  ALTER TABLE "home_page" ADD COLUMN "publish_at" timestamp(3) with time zone;
  ALTER TABLE "_home_page_v" ADD COLUMN "version_publish_at" timestamp(3) with time zone;
  ALTER TABLE "how_it_works_page" ADD COLUMN "publish_at" timestamp(3) with time zone;
  ALTER TABLE "_how_it_works_page_v" ADD COLUMN "version_publish_at" timestamp(3) with time zone;`)
}

export async function down({ db, payload, req }: MigrateDownArgs): Promise<void> {
  await db.execute(sql`
   ALTER TABLE "occasion_pages" DROP COLUMN "publish_at";
  ALTER TABLE "_occasion_pages_v" DROP COLUMN "version_publish_at";
  ALTER TABLE "legal_pages" DROP COLUMN "publish_at";
  ALTER TABLE "_legal_pages_v" DROP COLUMN "version_publish_at";
  ALTER TABLE "faqs" DROP COLUMN "publish_at";
  ALTER TABLE "faqs" DROP COLUMN "unpublish_at";
  ALTER TABLE "_faqs_v" DROP COLUMN "version_publish_at";
  ALTER TABLE "_faqs_v" DROP COLUMN "version_unpublish_at";
  ALTER TABLE "home_page" DROP COLUMN "publish_at";
  ALTER TABLE "_home_page_v" DROP COLUMN "version_publish_at";
  ALTER TABLE "how_it_works_page" DROP COLUMN "publish_at";
  ALTER TABLE "_how_it_works_page_v" DROP COLUMN "version_publish_at";`)
}
