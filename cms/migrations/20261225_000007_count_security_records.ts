import { type MigrateUpArgs, type MigrateDownArgs, sql } from '@payloadcms/db-postgres'

/** Written by hand: one record can stand for many events, and the list of alerts is paged by records. */
export async function up({ db }: MigrateUpArgs): Promise<void> {
  await db.execute(sql`
    SET LOCAL statement_timeout = 0;
    LOCK security_events IN SHARE MODE;
    ALTER TABLE security_event_hours ADD COLUMN records bigint NOT NULL DEFAULT 0;
    UPDATE security_event_hours AS sums SET records = counted.records
      FROM (SELECT date_trunc('hour', created_at, 'UTC') AS hour, event_type, count(*) AS records
        FROM security_events GROUP BY 1, 2) counted
      WHERE (sums.hour, sums.event_type) = (counted.hour, counted.event_type);

    CREATE OR REPLACE FUNCTION sum_security_events() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN
      INSERT INTO security_event_hours AS sums (hour, event_type, events, records)
        SELECT date_trunc('hour', created_at, 'UTC'), event_type,
          sum(times) * TG_ARGV[0]::int, count(*) * TG_ARGV[0]::int
        FROM changed GROUP BY 1, 2 ORDER BY 1, 2
      ON CONFLICT (hour, event_type) DO UPDATE
        SET events = sums.events + excluded.events, records = sums.records + excluded.records;
      RETURN NULL;
    END $$;
  `)
}

export async function down({ db }: MigrateDownArgs): Promise<void> {
  await db.execute(sql`
    CREATE OR REPLACE FUNCTION sum_security_events() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN
      INSERT INTO security_event_hours AS sums
        SELECT date_trunc('hour', created_at, 'UTC'), event_type, sum(times) * TG_ARGV[0]::int
        FROM changed GROUP BY 1, 2 ORDER BY 1, 2
      ON CONFLICT (hour, event_type) DO UPDATE SET events = sums.events + excluded.events;
      RETURN NULL;
    END $$;
    ALTER TABLE security_event_hours DROP COLUMN records;
  `)
}
