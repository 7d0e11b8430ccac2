import { randomUUID } from 'node:crypto'
import { must } from './client.ts'
import { runScheduledJob } from './clock.ts'
import { sql } from './database.ts'
import { giftApi, share } from './gifts.ts'
import { linkIn, waitForMail } from './inbox.ts'
import { aDeliveredOrder } from './order-states.ts'
import { newCustomer, type Person, visitor } from './people.ts'
import { waitFor } from './wait-for.ts'

export const sweep = () => runScheduledJob('send-follow-ups')

/** A birthday song that is saved to the account, with the box for a reminder ticked. */
export async function aTickedDraft({ customer, ...changes }: any = {}) {
  customer ??= await newCustomer()
  const song = { occasion: 'birthday', genre: 'pop', recipientName: 'Mum', story: 'The lake.' }
  const sent = { id: randomUUID(), editedAt: Date.now(), remindUnfinished: true, ...song }
  const { draft } = await must(customer.post('/api/drafts', { ...sent, ...changes }))
  return { customer: customer as Person, draft }
}

/** As if the customer had ticked their boxes, written and gone to pay that long ago. */
export async function leaveFor({ id }: Person, hours: number) {
  const back = (column: string) => `${column} = ${column} - interval '${hours} hours'`
  const unpaid = `select id from orders where user_id = '${id}' and paid_at is null`
  await sql(`update orders set ${back('created_at')} where id in (${unpaid});
    update checkouts set ${back('created_at')} where order_id in (${unpaid});
    update drafts set ${back('changed_at')} where user_id = '${id}';
    update follow_ups set ${back('consented_at')}, ${back('look_at')} where user_id = '${id}'`)
}

export async function playGift(order, hoursAgo = 49) {
  await must(visitor().post(`${giftApi(await share(order))}/played`))
  await sql(
    `update gifts set first_played_at = now() - make_interval(hours => $2) where order_id = $1`,
    [order.id, hoursAgo],
  )
}

export async function aPlayedGift({ hoursAgo, ...choices }: any = {}) {
  const order = await aDeliveredOrder(choices)
  await playGift(order, hoursAgo)
  return order
}

/** What became of each of their follow-ups, once none is on its way: `sent`, `waiting` or why not. */
export function outcomesFor({ id }: { id: string }): Promise<string[]> {
  return waitFor('the follow-up mails to leave the outbox', async () => {
    const rows = await sql(
      `select status, coalesce(why_not, problem, status::text,
          case when look_at is null then 'withdrawn' else 'waiting' end) as outcome
        from follow_ups left join mails on mails.id = mail_id where user_id = $1 order by 2`,
      [id],
    )
    const isOver = rows.every(({ status }) => !['queued', 'retrying'].includes(status))
    return isOver && rows.map(({ outcome }) => outcome)
  })
}

export const followUpTo = ({ email }: { email: string }) =>
  waitForMail(email, '', { containing: '/unsubscribe/' })

export async function anUnsubscribeToken() {
  const { customer } = await aTickedDraft()
  await leaveFor(customer, 25)
  await sweep()
  return linkIn(await followUpTo(customer), '/unsubscribe/')
    .split('/')
    .at(-1) as string
}
