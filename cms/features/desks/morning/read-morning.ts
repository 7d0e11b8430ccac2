import type { CollectionSlug, PayloadRequest, Where } from 'payload'
import { admins, editors, type Rule, supportDesk } from '../../../access/rules.ts'
import { settings } from '../../../adapters/settings.ts'
import type { Morning, Tally } from '../../../domain/desks/morning.ts'
import { exampleOrders } from '../../giving/gifts/example-gift.ts'
import { readFileTrouble } from '../../platform/file-checks/read-file-trouble.ts'
import { isOpen } from '../../platform/shop-settings/is-open.ts'
import { readShopSettings } from '../../platform/shop-settings/read-shop-settings.ts'
import { waitingProfiles } from '../../site/artists/profile-draft.ts'
import { messagesWithUnsentAnswer } from '../../site/contact/read-answers.ts'
import { ORDER_LISTS } from './order-lists.ts'
import { countList, mayOpen } from './read-list.ts'
import { readRevenue } from './read-revenue.ts'

/** The query parser reads no longer list. Others take their places as these are published. */
const MOST_LINKED = 20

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
      access: editors,
      conditions: [['status', 'equals', 'waiting']],
    },
    {
      collection: 'artist-applications',
      label: 'Applications to decide',
      access: admins,
      conditions: [['status', 'equals', 'waiting']],
    },
    {
      collection: 'contact-messages',
      label: 'Contact messages to answer',
      access: supportDesk,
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
    {
      collection: 'payment-problems',
      label: 'Payment problems',
      access: admins,
      urgent: true,
      conditions: [['resolved', 'equals', false]],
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
  const { totalDocs } = await req.payload.count({ collection, where, req })
  // The CMS would otherwise add the search that this person last typed there.
  const href = `/cms/collections/${collection}?${filter}&search=`
  return { key: collection, label, count: totalDocs, href, urgent: Boolean(urgent) }
}

/** One document opens at once, and several as a list. */
function pathTo(collection: CollectionSlug, ids: string[]): string {
  const filter = new URLSearchParams(
    ids.slice(0, MOST_LINKED).map((id, index) => [`where[or][${index}][and][0][id][equals]`, id]),
  )
  return `/cms/collections/${collection}${ids.length === 1 ? `/${ids[0]}` : `?${filter}&search=`}`
}

async function tallyUndelivered(req: PayloadRequest): Promise<Tally> {
  const ids = await messagesWithUnsentAnswer(req)
  const href = pathTo('contact-messages', ids)
  return { key: 'answers', label: 'Answers not sent', count: ids.length, href, urgent: true }
}

async function tallyProfiles(req: PayloadRequest): Promise<Tally> {
  const ids = await waitingProfiles(req)
  const href = pathTo('artists', ids)
  return { key: 'profiles', label: 'Profiles to publish', count: ids.length, href, urgent: false }
}

function tallyOrders(req: PayloadRequest): Promise<Tally>[] {
  return Object.entries(ORDER_LISTS)
    .filter(([, list]) => mayOpen(req, list))
    .map(async ([key, list]) => ({
      key,
      label: list.label,
      count: await countList(req, list),
      href: `/cms?list=${key}`,
      urgent: Boolean(list.urgent),
    }))
}

export async function readMorning(req: PayloadRequest): Promise<Morning> {
  const isAdmin = admins({ req })
  const own = inboxes().filter(({ access }) => access({ req }))
  const shop = isAdmin ? await readShopSettings(req) : null
  const timeZone = shop?.timeZone || 'UTC'
  const [tallies, revenue, files, open, examples] = await Promise.all([
    Promise.all([
      ...tallyOrders(req),
      ...own.map((inbox) => tallyInbox(req, inbox)),
      ...(supportDesk({ req }) ? [tallyUndelivered(req)] : []),
      ...(editors({ req }) ? [tallyProfiles(req)] : []),
    ]),
    isAdmin ? readRevenue(req, timeZone) : null,
    isAdmin ? readFileTrouble(req) : undefined,
    isOpen(req),
    isAdmin ? exampleOrders(req) : undefined,
  ])
  const ordersPaused = Boolean(shop?.ordersPaused)
  const testPayments = settings().mode === 'live' && settings().stripe.testMode
  return { tallies, revenue, timeZone, ordersPaused, open, testPayments, files, examples }
}
