import { type ReactElement, useState } from 'react'
import { taxNote } from '../../../cms/domain/catalogue/tax.ts'
import type { CustomerOrderDetails } from '../../../cms/domain/desks/customer-order.ts'
import { type AdditionOffers, slotOf } from '../../../cms/domain/making/addition-request.ts'
import { subtotalOf } from '../../../cms/domain/payments/payment.ts'
import { formatDay } from '../../../cms/domain/values/moment.ts'
import { formatMoney } from '../../../cms/domain/values/money.ts'
import { Button } from '../../ui/Button.tsx'
import { OfferCard } from './OfferCard.tsx'
import { usePaying } from './use-paying.ts'

interface Props {
  order: CustomerOrderDetails
  offered: AdditionOffers
  onRefused: () => void
}

function parcelNote(
  { shippingAddress, shipment }: CustomerOrderDetails,
  { shipsTo, tax }: AdditionOffers,
): string {
  if (!shippingAddress)
    return `You give the address when you pay. We post to: ${shipsTo.join(', ')}.`
  if (tax !== 'off')
    return 'You give the address again when you pay. All that has not shipped goes there.'
  const how = shipment ? 'It comes in a parcel of its own, to' : 'It goes to'
  return `${how} ${shippingAddress.line1}. You can change that until it ships.`
}

export function OfferForm({ order, offered, onRefused }: Props): ReactElement {
  const [picks, setPicks] = useState<Record<string, string | undefined>>({})
  const { pay, busy, problem } = usePaying(order.id, onRefused)
  const { offers, tax } = offered
  const chosen = offers.filter((offer) => picks[slotOf(offer)] === offer.key)
  const total = subtotalOf(chosen)
  const [parcelAt] = chosen.flatMap((offer) => offer.soonerParcelAt ?? []).sort()
  const [dueAt] = chosen.flatMap((offer) => offer.dueAt ?? []).sort()
  const readyBy = order.deliveredAt ? null : (dueAt ?? order.dueAt)
  const notes = [
    readyBy &&
      `Your song will ${dueAt ? '' : 'still '}be ready by ${formatDay(readyBy, order.timeZone)}.`,
    chosen.some(({ parcelAt }) => parcelAt) && parcelNote(order, offered),
    taxNote(tax),
  ]

  return (
    <div className="grid gap-4">
      {offers.length === 0 && (
        <p className="text-muted">There is nothing more that can be added to this order now.</p>
      )}
      <div className="grid gap-3 empty:hidden sm:grid-cols-2">
        {offers.map((offer) => {
          const isChosen = chosen.includes(offer)
          const onToggle = (): void =>
            setPicks({ ...picks, [slotOf(offer)]: isChosen ? undefined : offer.key })
          return (
            <OfferCard
              key={`${offer.kind} ${offer.key}`}
              {...{ offer, order, isChosen, onToggle }}
              parcelAt={offer.parcelAt && [offer.parcelAt, parcelAt].sort()[0]}
            />
          )
        })}
      </div>
      {problem && (
        <p role="alert" className="notice notice-danger">
          {problem}
        </p>
      )}
      <div
        aria-live="polite"
        className="bottom-0 empty:sr-only not-empty:[@media(height>=30rem)]:sticky"
      >
        {chosen.length > 0 && (
          <div className="tinted flex flex-wrap items-center justify-between gap-x-6 gap-y-3 rounded-xl p-4">
            <div className="min-w-0 grow basis-56">
              <p className="font-display text-2xl">{formatMoney(total)} more</p>
              <p className="text-sm wrap-anywhere">{notes.filter(Boolean).join(' ')}</p>
            </div>
            <Button
              busy={busy}
              className="max-sm:grow"
              onClick={() =>
                pay({
                  package: chosen.find(({ kind }) => kind === 'package')?.key,
                  addOns: chosen.filter(({ kind }) => kind !== 'package').map(({ key }) => key),
                  expectedTotal: total,
                  expectedDueAt: dueAt,
                })
              }
            >
              Continue to Payment
            </Button>
          </div>
        )}
      </div>
    </div>
  )
}
