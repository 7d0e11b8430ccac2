import { type MigrateDownArgs, type MigrateUpArgs, sql } from '@payloadcms/db-postgres'

/** Written by hand. The CMS lists these by age, so they are dated to follow "Work has begun". */
export async function up({ db }: MigrateUpArgs): Promise<void> {
  await db.execute(sql`
    INSERT INTO "mail_wordings" ("mail", "name", "created_at")
    SELECT mails.mail, mails.name, earlier.created_at + place * interval '0.1 second' FROM (VALUES
      (1, 'lyrics-ready', 'Your lyrics are ready to read'),
      (2, 'lyrics-reminder', 'Your lyrics are waiting'),
      (3, 'lyrics-changes-received', 'We have your changes to the lyrics'),
      (4, 'lyrics-lapsed', 'Your lyrics count as approved')
    ) AS mails (place, mail, name), "mail_wordings" AS earlier
    WHERE earlier.mail = 'work-begun';`)
}

export async function down({ db }: MigrateDownArgs): Promise<void> {
  await db.execute(sql`DELETE FROM "mail_wordings" WHERE "mail" LIKE 'lyrics-%';`)
}
