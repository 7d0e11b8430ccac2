import { type MigrateUpArgs, type MigrateDownArgs, sql } from '@payloadcms/db-postgres'

/**
 * Written by hand: fills in for existing orders what `recount-money.ts` keeps from now on. A failed
 * refund stays owed except for what was refunded after it failed.
 */
export async function up({ db }: MigrateUpArgs): Promise<void> {
  await db.execute(sql`
    SET LOCAL statement_timeout = 0;

    UPDATE checkouts SET debt = amount
      WHERE status = 'surplus'
        OR (status = 'paid' AND order_id IN (SELECT id FROM orders WHERE status = 'cancelled'));
    UPDATE checkouts SET debt = least(checkouts.amount, greatest(0, failed.amount - (
        SELECT coalesce(sum(later.amount), 0) FROM refunds later
        WHERE later.checkout_id = checkouts.id AND later.created_at >= failed.since
          AND later.origin <> 'shop' AND later.id <> failed.first_id)))
      FROM (SELECT checkout_id, sum(amount) AS amount, min(updated_at) AS since,
          (array_agg(id ORDER BY updated_at))[1] AS first_id
        FROM refunds WHERE status = 'failed' GROUP BY 1) failed
      WHERE failed.checkout_id = checkouts.id AND debt = 0;

    WITH books AS (
      SELECT order_id, status, amount, debt, given.*, held, least(taken, amount - refunded) AS lost
      FROM checkouts,
        LATERAL (SELECT
          coalesce(sum(r.amount) FILTER (WHERE r.status IN ('pending', 'succeeded')), 0) AS refunded,
          coalesce(sum(r.amount) FILTER (WHERE r.status = 'pending'), 0) AS pending,
          coalesce(sum(r.amount) FILTER (WHERE r.status = 'requested'), 0) AS unsent
          FROM refunds r WHERE r.checkout_id = checkouts.id) given,
        LATERAL (SELECT
          coalesce(sum(d.amount) FILTER (WHERE outcome = 'lost'), 0) AS taken,
          coalesce(sum(d.amount) FILTER (WHERE outcome = 'open' AND stage NOT LIKE 'warning%'), 0) AS held
          FROM disputes d WHERE d.checkout_id = checkouts.id) contested
      WHERE status IN ('paid', 'surplus')
    ), totals AS (
      SELECT order_id, coalesce(sum(lost) FILTER (WHERE status = 'paid'), 0) AS lost,
        sum(unsent + pending + least(debt, greatest(amount - refunded - unsent - lost - held, 0))) AS owed
      FROM books GROUP BY 1
    )
    UPDATE orders SET amount_lost = lost, amount_owed = owed
      FROM totals WHERE order_id = orders.id AND lost + owed > 0;

    UPDATE orders SET made_by_shop = true
      WHERE artist_id IS NULL
        AND 'Assigned to nobody: order ' || number IN (SELECT summary FROM audit_records)
        AND (SELECT state FROM offers WHERE order_id = orders.id ORDER BY created_at DESC LIMIT 1) = 'withdrawn';

    CREATE INDEX orders_money_owed_idx ON orders (created_at) WHERE amount_owed > 0;
    DROP INDEX orders_sales_idx, orders_open_idx;
    CREATE INDEX orders_sales_idx ON orders (paid_at) INCLUDE (amount_paid, amount_refunded, amount_lost)
      WHERE paid_at IS NOT NULL;
    CREATE INDEX orders_open_idx ON orders (due_at)
      INCLUDE (id, artist_id, accepted_at, delivered_at, paid_at, made_by_shop)
      WHERE status IN ('paid', 'in_progress');
  `)
}

export async function down({ db }: MigrateDownArgs): Promise<void> {
  await db.execute(sql`
    DROP INDEX orders_money_owed_idx, orders_sales_idx, orders_open_idx;
    CREATE INDEX orders_open_idx ON orders (due_at) INCLUDE (id, artist_id, accepted_at, delivered_at, paid_at)
      WHERE status IN ('paid', 'in_progress');
    CREATE INDEX orders_sales_idx ON orders (paid_at) INCLUDE (amount_paid, amount_refunded, dispute)
      WHERE paid_at IS NOT NULL;
  `)
}
