import { type MigrateUpArgs, sql } from '@payloadcms/db-postgres'

/**
 * Written by hand. Every order so far was sold under the names and looks that were in the source.
 * The migration before this one leaves the two columns optional until they are filled here.
 */
export async function up({ db }: MigrateUpArgs): Promise<void> {
  await db.execute(sql`
    UPDATE orders SET
      theme = jsonb_build_object(
        'key', occasion, 'name', initcap(occasion), 'quiet', occasion = 'memorial',
        'tint', looks.tint, 'art', looks.art),
      genre_name = CASE genre
        WHEN 'rnb' THEN 'R&B' WHEN 'hiphop' THEN 'Hip-Hop' WHEN 'softrock' THEN 'Soft Rock'
        ELSE initcap(genre) END,
      mood_name = initcap(nullif(wishes ->> 'mood', ''))
    FROM (VALUES
      ('wedding', 'blush', 'rings'), ('birthday', 'honey', 'candles'),
      ('anniversary', 'rose', 'sunsets'), ('memorial', 'sage', 'hills'),
      ('graduation', 'sky', 'arches'), ('other', 'sand', 'patterns')
    ) AS looks (key, tint, art)
    WHERE looks.key = occasion;
    ALTER TABLE orders ALTER COLUMN theme SET NOT NULL, ALTER COLUMN genre_name SET NOT NULL;
  `)
}

/** The columns go with the migration before this one. */
export async function down(): Promise<void> {}
