import { sql } from '@payloadcms/db-postgres'
import type { CollectionSlug, PayloadRequest, Where } from 'payload'
import { admins, staff, type Rule } from '../../../access/rules.ts'
import { database } from '../../../adapters/database.ts'
import { readGlobal } from '../../../adapters/flat-rows.ts'
import {
  REVENUE_DAYS,
  type Morning,
  type RevenueDay,
  type Tally,
} from '../../../domain/desks/morning.ts'
import { ORDER_LISTS } from './order-lists.ts'
import { countList } from './read-list.ts'

type Condition = [
  field: string,
  operator: 'equals' | 'in' | 'greater_than',
  value: string | boolean,
]

/** Work that already has its list in the CMS. */
interface Inbox {
  collection: CollectionSlug
  label: string
  access: Rule
  urgent?: true
  conditions: Condition[]
}

function inboxes(): Inbox[] {
  const weekAgo = new Date(Date.now() - 7 * 24 * 3_600_000).toISOString()
  return [
    {
      collection: 'reviews',
      label: 'Reviews to approve',
      access: staff,
      conditions: [['status', 'equals', 'waiting']],
    },
    {
      collection: 'contact-messages',
      label: 'Contact messages to answer',
      access: admins,
      conditions: [['answered', 'equals', false]],
    },
    {
      collection: 'mails',
      label: 'Failed mail, last 7 days',
      access: admins,
      urgent: true,
      conditions: [
        ['status', 'in', 'retrying,failed'],
        ['createdAt', 'greater_than', weekAgo],
      ],
    },
    {
      collection: 'disputes',
      label: 'Open disputes',
      access: admins,
      urgent: true,
      conditions: [['outcome', 'equals', 'open']],
    },
  ]
}

async function tallyInbox(
  req: PayloadRequest,
  { collection, label, urgent, conditions }: Inbox,
): Promise<Tally> {
  const where: Where = {
    and: conditions.map(([field, operator, value]) => ({ [field]: { [operator]: value } })),
  }
  const filter = new URLSearchParams(
    conditions.map(([field, operator, value], index) => [
      `where[or][0][and][${index}][${field}][${operator}]`,
      String(value),
    ]),
  )
  const { totalDocs } = await req.payload.db.count({ collection, where, req })
  // The CMS would otherwise add the search that this person last typed there.
  const href = `/cms/collections/${collection}?${filter}&search=`
  return { key: collection, label, count: totalDocs, href, urgent: Boolean(urgent) }
}

function tallyOrders(req: PayloadRequest): Promise<Tally>[] {
  return Object.entries(ORDER_LISTS).map(async ([key, list]) => ({
    key,
    label: list.label,
    count: await countList(req, list),
    href: `/cms?list=${key}`,
    urgent: Boolean(list.urgent),
  }))
}

/** By the day of payment, less whatever has gone back since. */
async function readRevenue(req: PayloadRequest): Promise<RevenueDay[]> {
  const { rows } = await database(req).execute<RevenueDay & Record<string, unknown>>(sql`
    select to_char(day, 'YYYY-MM-DD') as day, coalesce(cents, 0)::float as cents, orders::int
    from generate_series(0, ${REVENUE_DAYS - 1}::int) back,
      lateral (select date_trunc('day', now() at time zone 'UTC') - make_interval(days => back) as day) days,
      lateral (
        select count(*) as orders,
          sum(amount_paid - amount_refunded) filter (where dispute is distinct from 'lost') as cents
        from orders
        where paid_at >= day at time zone 'UTC' and paid_at < (day + interval '1 day') at time zone 'UTC'
      ) sales
    order by 1`)
  return rows
}

export async function readMorning(req: PayloadRequest): Promise<Morning> {
  const isAdmin = admins({ req })
  const own = inboxes().filter(({ access }) => access({ req }))
  const [tallies, revenue, settings] = await Promise.all([
    Promise.all([
      ...(isAdmin ? tallyOrders(req) : []),
      ...own.map((inbox) => tallyInbox(req, inbox)),
    ]),
    isAdmin ? readRevenue(req) : null,
    isAdmin ? readGlobal(req, 'shop-settings') : null,
  ])
  return { tallies, revenue, ordersPaused: Boolean(settings?.ordersPaused) }
}
