import { type MigrateUpArgs, type MigrateDownArgs, sql } from '@payloadcms/db-postgres'

/** Between the brackets of a pattern. Line breaks stay, since they part the fields of an order. */
const IGNORED = [
  // Punctuation, spaces and invisible marks.
  String.raw`\x20-\x2f\x3a-\x40\x5b-\x60\x7b-\x7e\u00a1-\u00bf\u02b9-\u02bf\u2000-\u206f\u2212`,
  String.raw`\u060c\u061b\u061c\u061f\u06d4\u05f3\u05f4\u3001-\u3003\u3008-\u3011\u30fb\ufe00-\ufe0f\ufeff`,
  // Accents and optional vowel points. The marks of Indic scripts, Thai and kana spell, and stay.
  String.raw`\u0300-\u036f\u0591-\u05c7\u0640\u064b-\u065f\u0670`,
].join('')

const keepSearchWords = (fold: string) =>
  sql.raw(`
    SET LOCAL statement_timeout = 0;

    CREATE OR REPLACE FUNCTION set_search_words() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN
      INSERT INTO order_search AS kept
        VALUES (NEW.id, NEW.created_at, ${fold}(concat_ws(chr(10), NEW.number, NEW.recipient_name,
          (SELECT concat_ws(chr(10), email, full_name) FROM users WHERE id = NEW.user_id))))
      ON CONFLICT (id) DO UPDATE SET created_at = excluded.created_at, words = excluded.words
        WHERE kept IS DISTINCT FROM excluded;
      RETURN NULL;
    END $$;

    TRUNCATE order_search;
    INSERT INTO order_search SELECT orders.id, orders.created_at,
        ${fold}(concat_ws(chr(10), number, recipient_name, email, full_name))
      FROM orders LEFT JOIN users ON users.id = user_id ORDER BY 2;
    ANALYZE order_search;
  `)

/**
 * Written by hand: one function folds what is searched and what is searched for. It needs no
 * extension, and text that is plain ASCII takes a shorter way through it.
 */
export async function up({ db }: MigrateUpArgs): Promise<void> {
  await db.execute(
    sql.raw(`
      CREATE FUNCTION search_fold(words text) RETURNS text LANGUAGE sql IMMUTABLE PARALLEL SAFE AS $$
        SELECT CASE WHEN octet_length(words) = length(words)
          THEN regexp_replace(lower(words COLLATE "C"), '[ -/:-@[-\`{-~]+', '', 'g') COLLATE "default"
          ELSE normalize(replace(replace(replace(replace(translate(
            regexp_replace(lower(normalize(words, NFKD)), '[${IGNORED}]+', '', 'g'),
            'øłđðħıςىیک', 'olddhiσييك'), 'ß', 'ss'), 'æ', 'ae'), 'œ', 'oe'), 'þ', 'th'), NFC)
        END
      $$;
    `),
  )
  await db.execute(keepSearchWords('search_fold'))
}

export async function down({ db }: MigrateDownArgs): Promise<void> {
  await db.execute(keepSearchWords('lower'))
  await db.execute(sql`DROP FUNCTION search_fold(text)`)
}
