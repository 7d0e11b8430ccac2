import { sql } from './database.ts'
import { waitFor } from './wait-for.ts'

const DUE_JOBS = `select 1 from pgboss.job
  where data->>'orderId' = $1 and (state = 'active' or (state < 'active' and start_after <= now()))`

/** Where pg-boss's workers listen. Without a word here they would notice only at their next poll. */
const JOB_CHANNEL = `'pgboss_' || left(encode(sha224('pgboss'), 'hex'), 24)`

/**
 * Moves one order's clock forward, by moving every time that is stored about it back: its own,
 * its records' and its timers'. Returns once the timers that fell due have run. Other orders in
 * the shared shop notice nothing.
 */
export async function letTimePass(orderId: string, { hours }: { hours: number }) {
  const tables = await sql(
    `select table_name as name, array_agg(column_name::text) as times from information_schema.columns
      where table_schema = 'public' and data_type = 'timestamp with time zone'
        and (table_name = 'orders' or table_name in (select table_name from information_schema.columns
          where table_schema = 'public' and column_name = 'order_id'))
      group by table_name`,
  )
  const back = (column) => `"${column}" = "${column}" - interval '${hours} hours'`
  await waitFor("the order's jobs", async () => (await sql(DUE_JOBS, [orderId])).length === 0)
  await sql(
    [
      `select 1 from orders where id = '${orderId}' for no key update`,
      ...tables.map(
        ({ name, times }) =>
          `update "${name}" set ${times.map(back).join(', ')} where ${name === 'orders' ? 'id' : 'order_id'} = '${orderId}'`,
      ),
      `update pgboss.job set ${back('start_after')} where state < 'active' and data->>'orderId' = '${orderId}'`,
      `select pg_notify(${JOB_CHANNEL}, name) from pgboss.job where state < 'active' and data->>'orderId' = '${orderId}'`,
    ].join(';'),
  )
  await waitFor("the order's timers", async () => (await sql(DUE_JOBS, [orderId])).length === 0)
}

/** Runs a job that goes by the clock now, and waits for its end. */
export async function runScheduledJob(name: string) {
  const [{ id }] = await sql(`insert into pgboss.job (name, data) values ($1, '{}') returning id`, [
    name,
  ])
  await sql(`select pg_notify(${JOB_CHANNEL}, $1)`, [name])
  const done = `select 1 from pgboss.job where id = $1 and state = 'completed'`
  await waitFor(`the job ${name}`, async () => (await sql(done, [id])).length > 0)
}
