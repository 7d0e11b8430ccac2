import { must } from './client.ts'
import { sql } from './database.ts'
import { mailsTo } from './inbox.ts'
import { admin } from './people.ts'
import { waitFor } from './wait-for.ts'

export async function ticketOf({ id }: { id: string }) {
  return must((await admin()).get(`/api/orders/${id}/ticket`))
}

/** The texts of one section of an order's ticket, each as `label: text`. */
export async function ticketRows(order: { id: string }, title: string) {
  const { rows } = (await ticketOf(order)).sections.find((section) => section.title === title)
  return rows.map(({ label, text }) => `${label}: ${text}`)
}

/** The order as its customer's dashboard gets it. */
export function dashboardOf({ id, customer }) {
  return must(customer.get(`/api/my-orders/${id}`))
}

/** The text of each mail of these kinds that the order has caused for its customer. */
export async function toldToCustomer({ id, customer }, ...kinds: string[]) {
  const queued = await sql(
    'select subject from mails where "to" = $1 and order_id = $2 and kind = any($3)',
    [customer.email, id, kinds],
  )
  const subjects = queued.map(({ subject }) => subject)
  const arrived = await waitFor('the mails', async () => {
    const mails = (await mailsTo(customer.email)).filter(({ subject }) =>
      subjects.includes(subject),
    )
    return mails.length >= queued.length && mails
  })
  return arrived.map(({ text }) => text.replace(/\s+/g, ' '))
}

/** What the artist has earned from the order, in cents. */
export async function earnedOn({ id }: { id: string }) {
  const [{ total }] = await sql(
    'select coalesce(sum(amount), 0)::int as total from earnings where order_id = $1',
    [id],
  )
  return total
}
