import { type MigrateUpArgs, type MigrateDownArgs, sql } from '@payloadcms/db-postgres'

/** Written by hand: one indexed column, unknown to Payload, with all that admins search orders by. */
export async function up({ db }: MigrateUpArgs): Promise<void> {
  await db.execute(sql`
    ALTER TABLE orders ADD COLUMN search_words text;

    CREATE FUNCTION set_search_words() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN
      NEW.search_words := lower(concat_ws(chr(10), NEW.number, NEW.recipient_name,
        (SELECT concat_ws(chr(10), email, full_name) FROM users WHERE id = NEW.user_id)));
      RETURN NEW;
    END $$;
    CREATE TRIGGER orders_keep_search_words
      BEFORE INSERT OR UPDATE OF number, recipient_name, user_id ON orders
      FOR EACH ROW EXECUTE FUNCTION set_search_words();

    CREATE FUNCTION renew_search_words() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN
      UPDATE orders SET user_id = user_id WHERE user_id = NEW.id;
      RETURN NULL;
    END $$;
    CREATE TRIGGER users_renew_search_words AFTER UPDATE ON users FOR EACH ROW
      WHEN (OLD.email <> NEW.email OR OLD.full_name <> NEW.full_name)
      EXECUTE FUNCTION renew_search_words();

    CREATE EXTENSION IF NOT EXISTS pg_trgm;
    CREATE INDEX orders_search_idx ON orders USING gin (search_words gin_trgm_ops)
      WITH (gin_pending_list_limit = 256);
  `)
}

export async function down({ db }: MigrateDownArgs): Promise<void> {
  await db.execute(sql`
    DROP FUNCTION set_search_words(), renew_search_words() CASCADE;
    ALTER TABLE orders DROP COLUMN search_words;
  `)
}
