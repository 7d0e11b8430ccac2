import type { ReactElement } from 'react'
import type { Catalogue } from '../../../../cms/domain/catalogue/catalogue.ts'
import {
  type Choices,
  type OrderTerms,
  quoteOrder,
} from '../../../../cms/domain/catalogue/quote.ts'
import { arrival, type Arrival } from '../../../../cms/domain/orders/arrival.ts'
import { formatNeededBy } from '../../../../cms/domain/orders/needed-by.ts'
import { Badge } from '../../../ui/Badge.tsx'

/** Whether these choices make the customer's date, and if not, whether rush would. */
export function InTime({
  catalogue,
  choices,
  day,
}: {
  catalogue: Catalogue
  choices: Choices
  day: string
}): ReactElement {
  function arrivalWith(addOns: string[]): Arrival {
    const quote = quoteOrder(catalogue, { ...choices, addOns })
    return 'terms' in quote ? arrival(quote.terms, day, new Date()) : 'too-late'
  }
  const asChosen = arrivalWith(choices.addOns)
  if (asChosen === 'in-time') return <Badge tone="success">In time</Badge>
  if (asChosen === 'on-the-day') return <Badge tone="warning">On the day itself</Badge>
  const rush = catalogue.addOns.filter(({ kind }) => kind === 'rush').map(({ key }) => key)
  return arrivalWith(rush) === 'too-late' ? (
    <Badge tone="danger">After your date</Badge>
  ) : (
    <Badge tone="warning">Needs rush</Badge>
  )
}

const SONG = {
  'in-time': 'The song will be ready in time.',
  'on-the-day': 'The song may come as late as that day itself.',
  'too-late': 'We cannot promise the song by then with these choices.',
}

/** Holds the customer's date against the promise, for an order that is paid now. */
export function NeededByNote({ terms, day }: { terms: OrderTerms; day: string }): ReactElement {
  const song = arrival(terms, day, new Date())
  const parcelLate =
    terms.needsShipping && arrival(terms, day, new Date(), terms.shippingDays) !== 'in-time'
  return (
    <p className={`notice mb-5 ${song === 'in-time' ? 'notice-success' : 'notice-warning'}`}>
      {`You need it by ${formatNeededBy(day)}. ${SONG[song]}${parcelLate ? ' The parcel may arrive later.' : ''}`}
    </p>
  )
}
