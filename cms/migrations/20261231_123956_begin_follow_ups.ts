import { type MigrateDownArgs, type MigrateUpArgs, sql } from '@payloadcms/db-postgres'

/**
 * Written by hand. The mark keeps every order that is already there from being followed up, even
 * one whose gift is first played later. The CMS lists the wordings by age.
 */
export async function up({ db }: MigrateUpArgs): Promise<void> {
  await db.execute(sql`
    SET LOCAL statement_timeout = 0;
    INSERT INTO "order_marks" ("order_id", "name") SELECT "id", 'before-follow-ups' FROM "orders";

    CREATE INDEX gifts_first_played_idx ON gifts (first_played_at) WHERE first_played_at IS NOT NULL;

    INSERT INTO "mail_wordings" ("mail", "name", "created_at")
    SELECT mails.mail, mails.name, earlier.created_at + place * interval '0.001 second' FROM (VALUES
      (1, 'unfinished-order', 'Follow-up: an unfinished order'),
      (2, 'review-request', 'Follow-up: a request for a review'),
      (3, 'next-year', 'Follow-up: next year’s date')
    ) AS mails (place, mail, name), "mail_wordings" AS earlier
    WHERE earlier.mail = 'refund';

    UPDATE "occasions" SET "yearly" = true WHERE "key" IN
      ('wedding', 'birthday', 'anniversary', 'valentines-day', 'mothers-day', 'fathers-day');
    UPDATE "_occasions_v" SET "version_yearly" = true
    WHERE "parent_id" IN (SELECT "id" FROM "occasions" WHERE "yearly");`)
}

export async function down({ db }: MigrateDownArgs): Promise<void> {
  await db.execute(sql`
    DELETE FROM "order_marks" WHERE "name" = 'before-follow-ups';
    DROP INDEX gifts_first_played_idx;
    DELETE FROM "mail_wordings" WHERE "mail" IN ('unfinished-order', 'review-request', 'next-year');`)
}
