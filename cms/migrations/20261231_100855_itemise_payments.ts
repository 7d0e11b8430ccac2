import { type MigrateUpArgs, type MigrateDownArgs, sql } from '@payloadcms/db-postgres'

/**
 * Written by hand: gives existing checkouts the lines and the discount that only their orders had.
 * Each add-on's discount is rounded as its refund always was, and the package takes the rest.
 */
export async function up({ db }: MigrateUpArgs): Promise<void> {
  await db.execute(sql`
    SET LOCAL statement_timeout = 0;

    UPDATE checkouts SET lines = orders.lines,
        paid_at = CASE WHEN checkouts.status = 'surplus' THEN coalesce(
          (SELECT min(created_at) FROM refunds WHERE checkout_id = checkouts.id), checkouts.updated_at) END
      FROM orders WHERE orders.id = order_id AND checkouts.status <> 'paid';

    UPDATE checkouts SET paid_at = orders.paid_at, discount = total_price - amount,
        discount_code = promotion_code, kept = amount - amount_refunded - amount_lost,
        lines = coalesce((
          SELECT jsonb_agg(line || jsonb_build_object('tax', 0, 'discount',
            CASE WHEN place = 1 THEN total_price - amount - (all_off - off) ELSE off END) ORDER BY place)
          FROM (
            SELECT line, place, off, sum(off) OVER () AS all_off
            FROM jsonb_array_elements(orders.lines) WITH ORDINALITY AS listed (line, place),
              LATERAL (SELECT (line->>'price')::numeric AS price) priced,
              LATERAL (SELECT price - coalesce(round(price * amount / nullif(total_price, 0)), 0) AS off) rounded
          ) parts), '[]')
      FROM orders WHERE orders.id = order_id AND checkouts.status = 'paid';

    UPDATE orders SET amount_discounted = total_price - amount_paid
      WHERE paid_at IS NOT NULL AND amount_paid < total_price;

    CREATE INDEX checkouts_revenue_idx ON checkouts (paid_at) INCLUDE (kind, status, kept)
      WHERE paid_at IS NOT NULL;
    DROP INDEX orders_sales_idx;
  `)
}

export async function down({ db }: MigrateDownArgs): Promise<void> {
  await db.execute(sql`
    DROP INDEX checkouts_revenue_idx;
    CREATE INDEX orders_sales_idx ON orders (paid_at) INCLUDE (amount_paid, amount_refunded, amount_lost)
      WHERE paid_at IS NOT NULL;
  `)
}
