import type { ReactElement } from 'react'
import { arrival, formatNeededBy } from '../../../cms/domain/needed-by.ts'
import type { OrderTerms } from '../../../cms/domain/quote.ts'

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
