import { type MigrateUpArgs, type MigrateDownArgs, sql } from '@payloadcms/db-postgres'

/** The CMS lists the mails by age, so these follow the ones that a new shop was just given. */
export async function up({ db }: MigrateUpArgs): Promise<void> {
  await db.execute(sql`
    INSERT INTO "mail_wordings" ("mail", "name", "created_at") VALUES
      ('application-received', 'We have your application', now() + interval '60 seconds'),
      ('application-declined', 'An application is declined', now() + interval '61 seconds');
  `)
}

export async function down({ db }: MigrateDownArgs): Promise<void> {
  await db.execute(
    sql`DELETE FROM "mail_wordings" WHERE "mail" IN ('application-received', 'application-declined')`,
  )
}
