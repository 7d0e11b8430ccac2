import { CalendarCheck, type LucideIcon, Package, PenLine, ScrollText } from 'lucide-react'
import type { ReactElement } from 'react'
import {
  formatDays,
  formatRevisions,
  RIGHTS_LABELS,
} from '../../../cms/domain/catalogue/catalogue.ts'
import { dueDate, type OrderTerms } from '../../../cms/domain/catalogue/quote.ts'
import type { CustomerOrderDetails } from '../../../cms/domain/desks/customer-order.ts'
import { parcelDate, parcelPromise } from '../../../cms/domain/orders/arrival.ts'
import { formatDay } from '../../../cms/domain/values/moment.ts'
import { formatRange } from '../../../cms/domain/values/range.ts'

interface Props {
  terms: OrderTerms
  /** Until it is paid, the dates count from now. */
  order?: CustomerOrderDetails
  /** Where parcels can go, for someone who has yet to give an address. */
  destinations?: string
}

function days(count: number): string {
  return formatDays({ min: count, max: count })
}

function deliveryTime({ rush, deliveryHours: hours }: OrderTerms): string {
  return rush
    ? `${formatRange(hours)} hours`
    : formatDays({ min: hours.min / 24, max: hours.max / 24 })
}

function parcelLines({ terms, order, destinations = '' }: Props): [title: string, text: string] {
  const day = (moment: Date): string => formatDay(moment, order?.timeZone)
  const takes = `Shipping takes ${days(terms.shippingDays)}`
  if (order?.shipment) {
    const expected = parcelDate(terms, order.shipment.shippedAt)
    return [`Parcel by ${day(expected)}`, `It has been posted. ${takes}.`]
  }
  const promised = parcelPromise(order ?? { terms })
  if (promised < new Date())
    return ['A parcel follows', `It was due on ${day(promised)}, and we are sorry for the wait.`]
  const address = order?.paidAt ? '' : ` You give the address at payment. ${destinations}`
  return [`A parcel follows by ${day(promised)}`, `${takes} more.${address}`]
}

/** The terms of one order in plain words, the same before and after payment. */
export function OrderPromises(props: Props): ReactElement {
  const { terms, order } = props
  const delivered = order?.song
  const promises: [LucideIcon, string, string][] = [
    [
      CalendarCheck,
      delivered
        ? 'Ready to download'
        : `Ready by ${formatDay(order?.dueAt ?? dueDate(terms, new Date()), order?.timeZone)}`,
      delivered
        ? 'As often as you like.'
        : `Delivered as a download, ${deliveryTime(terms)} after payment.`,
    ],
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
