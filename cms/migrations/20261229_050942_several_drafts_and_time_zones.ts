import { type MigrateUpArgs, type MigrateDownArgs, sql } from '@payloadcms/db-postgres'

export async function up({ db, payload, req }: MigrateUpArgs): Promise<void> {
  await db.execute(sql`
  ALTER TABLE "orders" ADD COLUMN "time_zone" varchar;
  ALTER TABLE "shop_settings" ADD COLUMN "time_zone" varchar;
  ALTER TABLE "drafts" ADD COLUMN "id" uuid;
  ALTER TABLE "drafts" ADD COLUMN "changed_at" timestamp with time zone DEFAULT now() NOT NULL;
  ALTER TABLE "drafts" ADD COLUMN "writer" jsonb;
  ALTER TABLE "account_links" ADD COLUMN "draft" jsonb;

  -- From here on written by hand.
  UPDATE drafts SET id = (draft->>'id')::uuid, changed_at = edited_at;
  ALTER TABLE "drafts" DROP CONSTRAINT "drafts_pkey";
  ALTER TABLE "drafts" ADD CONSTRAINT "drafts_user_id_id_pk" PRIMARY KEY("user_id","id");`)

  // A shop that kept the starter's sentence would otherwise promise what no longer happens.
  const before = 'when you pay, when you log out, or 30 days after you last changed it.'
  const after =
    'when you pay, when you erase it, or 30 days after you last changed it. Logging out removes it from the browser.'
  await db.execute(sql`
    UPDATE legal_pages SET body = replace(body::text, ${before}, ${after})::jsonb
    WHERE strpos(body::text, ${before}) > 0`)
  await db.execute(sql`
    UPDATE _legal_pages_v SET version_body = replace(version_body::text, ${before}, ${after})::jsonb
    WHERE latest AND strpos(version_body::text, ${before}) > 0`)
}

export async function down({ db, payload, req }: MigrateDownArgs): Promise<void> {
  await db.execute(sql`
  DELETE FROM drafts older USING drafts newer
    WHERE older.user_id = newer.user_id AND (older.edited_at, older.id) < (newer.edited_at, newer.id);
  ALTER TABLE "drafts" DROP CONSTRAINT "drafts_user_id_id_pk";
  ALTER TABLE "drafts" ADD PRIMARY KEY ("user_id");
  ALTER TABLE "orders" DROP COLUMN "time_zone";
  ALTER TABLE "shop_settings" DROP COLUMN "time_zone";
  ALTER TABLE "drafts" DROP COLUMN "id";
  ALTER TABLE "drafts" DROP COLUMN "changed_at";
  ALTER TABLE "drafts" DROP COLUMN "writer";
  ALTER TABLE "account_links" DROP COLUMN "draft";`)
}
