import { sql } from './database.ts'

/** Adds notes by the customer, each named for its position, up to a thread of this length. */
export async function lengthenThread(orderId: string, length: number, unreadBy: string[] = []) {
  await sql(
    `insert into order_messages (order_id, position, author, author_name, text, unread_by, created_at)
      select $1, n, 'customer', 'Test', 'Note ' || n, $3, now()
      from generate_series((select count(*) + 1 from order_messages where order_id = $1), $2) n`,
    [orderId, length, unreadBy],
  )
}
