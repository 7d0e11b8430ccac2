import { AudioLines, Disc3, Frame, type LucideIcon, PenLine, Sparkles, Timer } from 'lucide-react'
import { type ReactElement, useId } from 'react'
import type { CustomerOrder } from '../../../cms/domain/desks/customer-order.ts'
import type { AdditionOffer } from '../../../cms/domain/making/addition-request.ts'
import { formatDay } from '../../../cms/domain/values/moment.ts'
import { formatPrice } from '../../../cms/domain/values/money.ts'

const ICONS: Partial<Record<AdditionOffer['kind'], LucideIcon>> = {
  package: Disc3,
  rush: Timer,
  'extra-verse': PenLine,
  instrumental: AudioLines,
  print: Frame,
}

interface Props {
  offer: AdditionOffer
  order: CustomerOrder
  /** When it should arrive by post, given what else is ticked. */
  parcelAt?: string | null
  isChosen: boolean
  onToggle: () => void
}

export function OfferCard({ offer, order, parcelAt, isChosen, onToggle }: Props): ReactElement {
  const about = useId()
  const Icon = ICONS[offer.kind] ?? Sparkles
  const price = formatPrice(offer.price)
  const day = (moment: string): string => formatDay(moment, order.timeZone)
  return (
    <label className={`choice flex gap-3 ${isChosen ? '' : 'border-line hover:border-ink'}`}>
      <Icon size={22} strokeWidth={1.5} className="mt-0.5 shrink-0 text-brass-deep" />
      <span className="grid min-w-0 grow content-start gap-1">
        <span className="font-display text-lg leading-tight wrap-break-word">{offer.name}</span>
        <span id={about} className="grid gap-1 text-sm leading-snug">
          <span className="text-muted">{offer.changes.join(' · ')}</span>
          {offer.dueAt && order.dueAt && (
            <span className="font-semibold text-brass-deep">
              Ready by {day(offer.dueAt)} instead of {day(order.dueAt)}
            </span>
          )}
          {parcelAt && (
            <span className="font-semibold text-brass-deep">Parcel by {day(parcelAt)}</span>
          )}
        </span>
      </span>
      <span className="flex shrink-0 flex-col items-end justify-between gap-2">
        <span className="font-semibold">{`+${price}`}</span>
        <input
          type="checkbox"
          className="size-5 scroll-mb-52 accent-accent"
          aria-label={`${offer.name}, ${price}`}
          aria-describedby={about}
          checked={isChosen}
          onChange={onToggle}
        />
      </span>
    </label>
  )
}
