import type { ReactElement } from 'react'
import type { Catalogue } from '../../../../cms/domain/catalogue/catalogue.ts'
import {
  type Choices,
  type OrderTerms,
  quoteOrder,
} from '../../../../cms/domain/catalogue/quote.ts'
import { arrivals } from '../../../../cms/domain/orders/arrival.ts'
import { formatNeededBy } from '../../../../cms/domain/orders/needed-by.ts'
import { Badge } from '../../../ui/Badge.tsx'
import type { Dates } from '../use-dates.ts'

const SONG_IN_TIME = {
  'in-time': 'In time',
  'on-the-day': 'Song in time, parcel on the day',
  'too-late': 'Song in time, parcel later',
}

const WITH_RUSH = {
  'in-time': 'Needs rush',
  'on-the-day': 'With rush, on the day itself',
  'too-late': 'After your date',
}

/** Whether these choices make the customer's date, and if not, whether rush would. */
export function InTime({
  catalogue,
  dates,
  choices,
  day,
}: {
  catalogue: Catalogue
  dates: Dates
  choices: Choices
  day: string
}): ReactElement | null {
  function arrivalsWith(addOns: string[]): ReturnType<typeof arrivals> | null {
    const quote = quoteOrder(catalogue, { ...choices, addOns: [...new Set(addOns)] })
    if (!('terms' in quote)) return null
    const date = dates.of(choices.package, quote.terms)
    return date && arrivals(quote.terms, day, date.dueAt)
  }
  const rush = catalogue.addOns.filter(({ kind }) => kind === 'rush').map(({ key }) => key)
  const [chosen, rushed] = [
    arrivalsWith(choices.addOns),
    arrivalsWith([...choices.addOns, ...rush]),
  ]
  if (!chosen || !rushed) return null

  const { song, parcel } = chosen
  if (song === 'in-time')
    return <Badge tone={parcel === 'in-time' ? 'success' : 'warning'}>{SONG_IN_TIME[parcel]}</Badge>
  if (rushed.song === 'too-late') return <Badge tone="danger">{WITH_RUSH[rushed.song]}</Badge>
  const [label, best] =
    song === 'on-the-day' ? ['On the day itself', chosen] : [WITH_RUSH[rushed.song], rushed]
  return (
    <Badge tone="warning">{best.parcel === 'too-late' ? `${label}, parcel later` : label}</Badge>
  )
}

const SONG = {
  'in-time': 'The song will be ready in time.',
  'on-the-day': 'The song may come as late as that day itself.',
  'too-late': 'We cannot promise the song by then with these choices.',
}

const PARCEL = {
  'in-time': '',
  'on-the-day': ' The parcel may come as late as that day itself.',
  'too-late': ' The parcel may arrive later.',
}

/** Holds the customer's date against the promise, for an order that is paid now. */
export function NeededByNote({
  terms,
  day,
  dueAt,
}: {
  terms: OrderTerms
  day: string
  dueAt: Date
}): ReactElement {
  const { song, parcel } = arrivals(terms, day, dueAt)
  const isSafe = song === 'in-time' && parcel === 'in-time'
  return (
    <p className={`notice mb-5 ${isSafe ? 'notice-success' : 'notice-warning'}`}>
      {`You need it by ${formatNeededBy(day)}. ${SONG[song]}${PARCEL[parcel]}`}
    </p>
  )
}
