import { dueDate, type OrderTerms } from '../../../cms/domain/catalogue/quote.ts'

type Moment = Date | string

// In the reader's own time zone, so these belong in the browser, never in a built page.

function format(moment: Moment, options: Intl.DateTimeFormatOptions): string {
  return new Date(moment).toLocaleString('en-US', options)
}

/** `January 5, 2027` */
export function formatDate(moment: Moment): string {
  return format(moment, { dateStyle: 'long' })
}

/** `Tuesday, January 5`: for a day that is close. */
export function formatDay(moment: Moment): string {
  return format(moment, { weekday: 'long', month: 'long', day: 'numeric' })
}

/** The promise for an order that is paid now. */
export function readyBy(terms: OrderTerms): string {
  // Without `Intl`, whose first use would slow the builder's start.
  const [weekday, month, day] = dueDate(terms, new Date()).toDateString().split(' ')
  return `Ready by ${weekday}, ${month} ${Number(day)}`
}
