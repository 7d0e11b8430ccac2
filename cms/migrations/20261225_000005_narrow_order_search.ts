import { type MigrateUpArgs, type MigrateDownArgs, sql } from '@payloadcms/db-postgres'

/**
 * Written by hand: the words that admins search move to a table of their own, unknown to Payload. An
 * order's row is twenty times as wide, and counting the matches of a common name had to read them all.
 */
export async function up({ db }: MigrateUpArgs): Promise<void> {
  await db.execute(sql`
    SET LOCAL statement_timeout = 0;
    DROP TRIGGER orders_keep_search_words ON orders;

    CREATE TABLE order_search (id uuid NOT NULL, created_at timestamptz(3) NOT NULL, words text NOT NULL);
    INSERT INTO order_search SELECT orders.id, orders.created_at,
        lower(concat_ws(chr(10), number, recipient_name, email, full_name))
      FROM orders LEFT JOIN users ON users.id = user_id ORDER BY 2;
    ALTER TABLE order_search ADD PRIMARY KEY (id), ADD FOREIGN KEY (id) REFERENCES orders ON DELETE CASCADE;
    CREATE INDEX order_search_newest_idx ON order_search (created_at DESC, id);
    CREATE INDEX order_search_words_idx ON order_search USING gin (words gin_trgm_ops)
      WITH (gin_pending_list_limit = 256);
    ANALYZE order_search;
    ALTER TABLE orders DROP COLUMN search_words;

    CREATE OR REPLACE FUNCTION set_search_words() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN
      INSERT INTO order_search AS kept
        VALUES (NEW.id, NEW.created_at, lower(concat_ws(chr(10), NEW.number, NEW.recipient_name,
          (SELECT concat_ws(chr(10), email, full_name) FROM users WHERE id = NEW.user_id))))
      ON CONFLICT (id) DO UPDATE SET created_at = excluded.created_at, words = excluded.words
        WHERE kept IS DISTINCT FROM excluded;
      RETURN NULL;
    END $$;
    CREATE TRIGGER orders_keep_search_words
      AFTER INSERT OR UPDATE OF number, recipient_name, user_id, created_at ON orders
      FOR EACH ROW EXECUTE FUNCTION set_search_words();
  `)
}

export async function down({ db }: MigrateDownArgs): Promise<void> {
  await db.execute(sql`
    DROP TRIGGER orders_keep_search_words ON orders;
    ALTER TABLE orders ADD COLUMN search_words text;
    UPDATE orders SET search_words = words FROM order_search WHERE order_search.id = orders.id;
    DROP TABLE order_search;
    CREATE INDEX orders_search_idx ON orders USING gin (search_words gin_trgm_ops)
      WITH (gin_pending_list_limit = 256);

    CREATE OR REPLACE FUNCTION set_search_words() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN
      NEW.search_words := lower(concat_ws(chr(10), NEW.number, NEW.recipient_name,
        (SELECT concat_ws(chr(10), email, full_name) FROM users WHERE id = NEW.user_id)));
      RETURN NEW;
    END $$;
    CREATE TRIGGER orders_keep_search_words
      BEFORE INSERT OR UPDATE OF number, recipient_name, user_id ON orders
      FOR EACH ROW EXECUTE FUNCTION set_search_words();
  `)
}
