import { type MigrateUpArgs, type MigrateDownArgs, sql } from '@payloadcms/db-postgres'

/** Written by hand: sums by the hour, so that a month's metrics cost the same however many events it had. */
export async function up({ db }: MigrateUpArgs): Promise<void> {
  await db.execute(sql`
    CREATE TABLE security_event_hours (
      hour timestamptz, event_type text, events bigint NOT NULL, PRIMARY KEY (hour, event_type)
    );

    CREATE FUNCTION sum_security_events() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN
      INSERT INTO security_event_hours AS sums
        SELECT date_trunc('hour', created_at, 'UTC'), event_type, sum(times) * TG_ARGV[0]::int
        FROM changed GROUP BY 1, 2 ORDER BY 1, 2
      ON CONFLICT (hour, event_type) DO UPDATE SET events = sums.events + excluded.events;
      RETURN NULL;
    END $$;

    CREATE TRIGGER add_inserted AFTER INSERT ON security_events REFERENCING NEW TABLE changed
      EXECUTE FUNCTION sum_security_events(1);
    CREATE TRIGGER add_updated AFTER UPDATE ON security_events REFERENCING NEW TABLE changed
      EXECUTE FUNCTION sum_security_events(1);
    CREATE TRIGGER subtract_updated AFTER UPDATE ON security_events REFERENCING OLD TABLE changed
      EXECUTE FUNCTION sum_security_events('-1');
    CREATE TRIGGER subtract_deleted AFTER DELETE ON security_events REFERENCING OLD TABLE changed
      EXECUTE FUNCTION sum_security_events('-1');
  `)
}

export async function down({ db }: MigrateDownArgs): Promise<void> {
  await db.execute(sql`DROP FUNCTION sum_security_events() CASCADE; DROP TABLE security_event_hours`)
}
