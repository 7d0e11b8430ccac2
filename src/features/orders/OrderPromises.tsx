import { CalendarCheck, type LucideIcon, Package, PenLine, ScrollText } from 'lucide-react'
import type { ReactElement } from 'react'
import {
  formatDays,
  formatRevisions,
  RIGHTS_LABELS,
} from '../../../cms/domain/catalogue/catalogue.ts'
import type { OrderTerms } from '../../../cms/domain/catalogue/quote.ts'
import type { CustomerOrderDetails } from '../../../cms/domain/desks/customer-order.ts'
import { parcelDate, parcelPromise } from '../../../cms/domain/orders/arrival.ts'
import { LYRICS_HOURS } from '../../../cms/domain/orders/lyrics-first.ts'
import { type WhyLater, whyLater } from '../../../cms/domain/orders/no-hurry.ts'
import { promisedDate } from '../../../cms/domain/orders/promised-date.ts'
import { formatDay } from '../../../cms/domain/values/moment.ts'
import { deliveryTime } from './delivery-time.ts'

interface PromisedDay {
  dueAt: Date
  why: WhyLater
}

interface Props {
  terms: OrderTerms
  /** Until it is paid, the dates count from now. */
  order?: CustomerOrderDetails
  /** For a song that is not ordered yet. Null while the shop has named none. */
  date?: PromisedDay | null
  approveLyrics?: boolean
  /** Where parcels can go, for someone who has yet to give an address. */
  destinations?: string
}

function days(count: number): string {
  return formatDays({ min: count, max: count })
}

function dateOf({ order, date = null }: Props): PromisedDay | null {
  return order ? { dueAt: promisedDate(order), why: whyLater(order, order.timeZone) } : date
}

function songLines(props: Props): [title: string, text: string] {
  const { terms, order, approveLyrics = order?.approveLyrics } = props
  if (order?.song) return ['Ready to download', 'As often as you like.']
  const date = dateOf(props)
  if (!date) return ['Delivered as a download', `It usually takes ${deliveryTime(terms)}.`]
  const reading = approveLyrics ? `, plus ${LYRICS_HOURS} hours for you to read the lyrics` : ''
  const start = order?.timedFrom ? 'your order was changed' : 'payment'
  const texts = {
    usual: `Delivered as a download, ${deliveryTime(terms)} after ${start}${reading}.`,
    booked: `Delivered as a download. This is later than the usual ${deliveryTime(terms)}, as it is the earliest date that we can keep.`,
    'no-hurry': 'Delivered as a download. You chose “no hurry”, which sets this date.',
  }
  const check = order?.status === 'pending' ? ' We check the date again when you pay.' : ''
  const day = formatDay(order?.dueAt ?? date.dueAt, order?.timeZone)
  return [`Ready by ${day}`, `${texts[date.why ?? 'usual']}${check}`]
}

function parcelLines(props: Props): [title: string, text: string] {
  const { terms, order, destinations = '' } = props
  const day = (moment: Date): string => formatDay(moment, order?.timeZone)
  const takes = `Shipping takes ${days(terms.shippingDays)}`
  if (order?.shipment) {
    const expected = parcelDate(terms, order.shipment.shippedAt)
    return [`Parcel by ${day(expected)}`, `It has been posted. ${takes}.`]
  }
  const date = dateOf(props)
  const promised = order ? parcelPromise(order) : date && parcelDate(terms, date.dueAt)
  if (promised && promised < new Date())
    return ['A parcel follows', `It was due on ${day(promised)}, and we are sorry for the wait.`]
  const address = order?.paidAt ? '' : ` You give the address at payment. ${destinations}`
  return [`A parcel follows${promised ? ` by ${day(promised)}` : ''}`, `${takes} more.${address}`]
}

/** The terms of one order in plain words, the same before and after payment. */
export function OrderPromises(props: Props): ReactElement {
  const { terms } = props
  const promises: [LucideIcon, string, string][] = [
    [CalendarCheck, ...songLines(props)],
    [
      PenLine,
      formatRevisions(terms.revisions),
      terms.revisions === 0
        ? 'The song is final when it is delivered.'
        : `Ask within ${days(terms.revisionWindowDays)} of delivery, or until the date you need it if that is later.`,
    ],
    [ScrollText, 'Yours to keep', `It comes with ${RIGHTS_LABELS[terms.rights]}.`],
  ]
  if (terms.needsShipping) promises.push([Package, ...parcelLines(props)])
  return (
    <ul className="grid gap-x-8 gap-y-4 sm:grid-cols-2">
      {promises.map(([Icon, title, text]) => (
        <li key={title} className="flex gap-3">
          <Icon size={20} strokeWidth={1.6} className="mt-0.5 shrink-0 text-brass-deep" />
          <div>
            <p className="font-semibold">{title}</p>
            <p className="text-sm text-muted">{text}</p>
          </div>
        </li>
      ))}
    </ul>
  )
}
