import { type MigrateDownArgs, type MigrateUpArgs, sql } from '@payloadcms/db-postgres'

/** Written by hand. An artist's genres become a list of texts, before the next migration drops their tables. */
export async function up({ db }: MigrateUpArgs): Promise<void> {
  await db.execute(sql`
    INSERT INTO artists_texts ("order", parent_id, path, text)
      SELECT "order", parent_id, 'genres', value::text FROM artists_genres;
    INSERT INTO _artists_v_texts ("order", parent_id, path, text)
      SELECT "order", parent_id, 'version.genres', value::text FROM _artists_v_version_genres;
  `)
}

export async function down({ db }: MigrateDownArgs): Promise<void> {
  await db.execute(sql`
    INSERT INTO artists_genres ("order", parent_id, value)
      SELECT "order", parent_id, text::enum_artists_genres FROM artists_texts WHERE path = 'genres';
    INSERT INTO _artists_v_version_genres ("order", parent_id, value)
      SELECT "order", parent_id, text::enum__artists_v_version_genres FROM _artists_v_texts
      WHERE path = 'version.genres';
    DELETE FROM artists_texts WHERE path = 'genres';
    DELETE FROM _artists_v_texts WHERE path = 'version.genres';
  `)
}
