import { type MigrateUpArgs, sql } from '@payloadcms/db-postgres'

/**
 * Written by hand. A FAQ that was dragged while it had a draft got its place in that draft alone,
 * which the CMS and the site both showed. Now the FAQ and all its versions have that place.
 */
export async function up({ db }: MigrateUpArgs): Promise<void> {
  await db.execute(sql`
    UPDATE faqs SET _order = newest.version__order FROM _faqs_v newest
    WHERE newest.parent_id = faqs.id AND newest.latest AND newest.version__order IS NOT NULL;

    UPDATE _faqs_v SET version__order = faqs._order FROM faqs WHERE faqs.id = parent_id;
  `)
}

/** The order stays as it is. */
export async function down(): Promise<void> {}
