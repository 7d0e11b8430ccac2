import { CalendarCheck, Package, PenLine, ScrollText, type LucideIcon } from 'lucide-react'
import type { ReactElement } from 'react'
import {
  formatDays,
  formatRevisions,
  RIGHTS_LABELS,
} from '../../../cms/domain/catalogue/catalogue.ts'
import { dueDate, type OrderTerms } from '../../../cms/domain/catalogue/quote.ts'
import { formatRange } from '../../../cms/domain/values/range.ts'
import { formatDay } from './dates.ts'

interface Props {
  terms: OrderTerms
  /** Set once the order is paid; until then the date counts from now. */
  dueAt?: string | null
  delivered?: boolean
}

function days(count: number): string {
  return formatDays({ min: count, max: count })
}

function deliveryTime({ rush, deliveryHours: hours }: OrderTerms): string {
  return rush
    ? `${formatRange(hours)} hours`
    : formatDays({ min: hours.min / 24, max: hours.max / 24 })
}

/** The terms of one order in plain words, the same before and after payment. */
export function OrderPromises({ terms, dueAt, delivered }: Props): ReactElement {
  const promises: [LucideIcon, string, string][] = [
    [
      CalendarCheck,
      delivered
        ? 'Ready to download'
        : `Ready by ${formatDay(dueAt ?? dueDate(terms, new Date()))}`,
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
  if (terms.needsShipping) {
    const address = dueAt ? '' : ' You give the address at payment.'
    promises.push([
      Package,
      'A parcel follows',
      `Shipping takes ${days(terms.shippingDays)} more.${address}`,
    ])
  }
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
