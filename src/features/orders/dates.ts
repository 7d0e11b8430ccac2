import { dueDate, type OrderTerms } from '../../../cms/domain/catalogue/quote.ts'

/** `Tue, Jan 5`, on this device. It does without `Intl`, whose first use would slow the builder's start. */
export function shortDay(moment: Date): string {
  const [weekday, month, day] = moment.toDateString().split(' ')
  return `${weekday}, ${month} ${Number(day)}`
}

/** The promise for an order that is paid now. */
export function readyBy(terms: OrderTerms): string {
  return `Ready by ${shortDay(dueDate(terms, new Date()))}`
}
