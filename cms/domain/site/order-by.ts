import { nameGenres } from './outlook.ts'
import { REFERENCE, referencesIn, tidyName } from './reference-names.ts'

const NAME = 'order in time for'
// Intl.Segmenter would see no new sentence in a reference, which starts with a small letter.
const BETWEEN_SENTENCES = /(?<=[.!?…]\s+|[。\n])(?=\S)/

export interface LastOrderDay {
  day: string
  /** The names of the genres for which that day is too late. */
  except: string[]
}

export type OrderBy = (wanted: string) => LastOrderDay | null

/** The reference that reads "Order by February 9". It names the day that songs are for. */
export function orderByName(wanted: string): string {
  return `${NAME} ${wanted}`
}

export function isOrderByName(name: string): boolean {
  return name.startsWith(NAME)
}

/** The plain date in such a reference. Null for any other name, and for a day that there is not. */
export function dayWanted(name: string): string | null {
  const day = /^order in time for (2\d{3} \d\d \d\d)$/.exec(tidyName(name))?.[1]?.replace(/ /g, '-')
  return day && new Date(day).toJSON()?.startsWith(day) ? day : null
}

function monthAndDay(day: string): string {
  const format = { month: 'long', day: 'numeric', timeZone: 'UTC' } as const
  return new Date(day).toLocaleDateString('en-US', format)
}

/** The day in the text that can no longer be met, if it names one. */
export function missedDayIn(text: string, orderBy: OrderBy): string | undefined {
  return referencesIn(text)
    .flatMap((name) => dayWanted(name) ?? [])
    .find((wanted) => !orderBy(wanted))
}

function fillSentence(sentence: string, orderBy: OrderBy): string {
  return sentence.replace(REFERENCE, (whole, name: string, at: number) => {
    const wanted = dayWanted(name)
    const last = wanted && orderBy(wanted)
    if (!last) return whole
    const verb = /\p{L}/u.test(sentence.slice(0, at)) ? 'order' : 'Order'
    const except = last.except.length > 0 ? ` (except ${nameGenres(last.except)})` : ''
    return `${verb} by ${monthAndDay(last.day)}${except}`
  })
}

/** A sentence whose day cannot be met is left out. A heading cannot be empty, so that says so. */
export function fillOrderBy(text: string, orderBy: OrderBy): string {
  if (!referencesIn(text).some(isOrderByName)) return text
  const kept = text
    .split(BETWEEN_SENTENCES)
    .filter((sentence) => !missedDayIn(sentence, orderBy))
    .map((sentence) => fillSentence(sentence, orderBy))
    .join('')
  const missed = missedDayIn(text, orderBy)
  return missed ? kept.trim() || `We cannot promise songs for ${monthAndDay(missed)} now` : kept
}
