import { type MigrateUpArgs, type MigrateDownArgs, sql } from '@payloadcms/db-postgres'

/**
 * Written by hand: Payload has no partial or covering indexes. With these, the morning page and the
 * security dashboard count from an index alone. That holds for rows that were vacuumed since they changed.
 */
export async function up({ db }: MigrateUpArgs): Promise<void> {
  await db.execute(sql`
    SET LOCAL statement_timeout = 0;
    CREATE INDEX orders_open_idx ON orders (due_at) INCLUDE (id, artist_id, accepted_at, delivered_at, paid_at)
      WHERE status IN ('paid', 'in_progress');
    CREATE INDEX orders_sales_idx ON orders (paid_at) INCLUDE (amount_paid, amount_refunded, dispute)
      WHERE paid_at IS NOT NULL;
    CREATE INDEX offers_running_idx ON offers (order_id) WHERE state = 'open' AND expires_at IS NOT NULL;
    CREATE INDEX order_messages_greeting_idx ON order_messages (order_id) WHERE author <> 'customer';
    CREATE INDEX fraud_checks_alerts_idx ON fraud_checks (checked_at) WHERE risk_level <> 'low' OR auto_blocked;
    ALTER TABLE orders SET (autovacuum_vacuum_scale_factor = 0.02);
  `)
}

export async function down({ db }: MigrateDownArgs): Promise<void> {
  await db.execute(sql`DROP INDEX orders_open_idx, orders_sales_idx, offers_running_idx,
    order_messages_greeting_idx, fraud_checks_alerts_idx;
    ALTER TABLE orders RESET (autovacuum_vacuum_scale_factor)`)
}
