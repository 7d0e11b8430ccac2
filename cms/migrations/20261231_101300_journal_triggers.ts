import { type MigrateDownArgs, type MigrateUpArgs, sql } from '@payloadcms/db-postgres'

/**
 * Written by hand. Triggers note whatever the journal must post again, so no code can forget to,
 * and guard the closed months. All that the shop already has is queued once.
 */
export async function up({ db }: MigrateUpArgs): Promise<void> {
  await db.execute(sql`
    CREATE FUNCTION queue_own_id() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN
      INSERT INTO public.journal_queue (source) VALUES (coalesce(NEW.id, OLD.id));
      RETURN NULL;
    END $$;
    CREATE FUNCTION queue_checkout_id() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN
      INSERT INTO public.journal_queue (source) VALUES (coalesce(NEW.checkout_id, OLD.checkout_id));
      RETURN NULL;
    END $$;
    CREATE FUNCTION refuse_closed_change() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN
      RAISE EXCEPTION 'A closed month cannot be changed';
    END $$;

    CREATE TRIGGER journal_added AFTER INSERT ON "checkouts" FOR EACH ROW
      WHEN (NEW.status IN ('paid', 'surplus')) EXECUTE FUNCTION queue_own_id();
    CREATE TRIGGER journal_changed AFTER UPDATE ON "checkouts" FOR EACH ROW
      WHEN (NEW.status IN ('paid', 'surplus')
        AND (NEW.fee IS NOT DISTINCT FROM OLD.fee OR NEW.status <> OLD.status))
      EXECUTE FUNCTION queue_own_id();
    CREATE TRIGGER journal_removed AFTER DELETE ON "checkouts" FOR EACH ROW
      WHEN (OLD.status IN ('paid', 'surplus')) EXECUTE FUNCTION queue_own_id();
    CREATE TRIGGER journal AFTER INSERT OR UPDATE OR DELETE ON "refunds"
      FOR EACH ROW EXECUTE FUNCTION queue_checkout_id();
    CREATE TRIGGER journal AFTER INSERT OR UPDATE OR DELETE ON "disputes"
      FOR EACH ROW EXECUTE FUNCTION queue_checkout_id();
    CREATE TRIGGER journal AFTER INSERT OR UPDATE OR DELETE ON "earnings"
      FOR EACH ROW EXECUTE FUNCTION queue_own_id();

    CREATE TRIGGER keep_closed BEFORE UPDATE OR DELETE ON "journal_entries" FOR EACH ROW
      WHEN (OLD.closed_in IS NOT NULL) EXECUTE FUNCTION refuse_closed_change();
    CREATE TRIGGER keep_closed BEFORE UPDATE OR DELETE ON "closed_months"
      FOR EACH ROW EXECUTE FUNCTION refuse_closed_change();

    INSERT INTO "journal_queue" (source)
      SELECT id FROM "checkouts" WHERE status IN ('paid', 'surplus')
      UNION ALL SELECT id FROM "earnings";`)
}

export async function down({ db }: MigrateDownArgs): Promise<void> {
  await db.execute(sql`
    DROP FUNCTION queue_own_id, queue_checkout_id, refuse_closed_change CASCADE;`)
}
