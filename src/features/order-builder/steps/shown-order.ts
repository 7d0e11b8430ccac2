import * as z from 'zod/mini'
import { TAX_MODES, taxNote } from '../../../../cms/domain/catalogue/tax.ts'
import { formatDay, plainDay } from '../../../../cms/domain/values/moment.ts'
import { formatMoney } from '../../../../cms/domain/values/money.ts'
import { readStored, writeStored } from '../../../client/storage.ts'

const KEY = 'shownOrder'

const shownSchema = z.object({
  draftId: z.string(),
  /** A checksum of the choices, so that no story is kept where a logout does not reach. */
  choices: z.number(),
  lines: z.array(z.string()),
  terms: z.string(),
  total: z.number(),
  currency: z.string(),
  tax: z.enum(TAX_MODES),
  /** The chosen artist, while they can be had. */
  artist: z.nullable(z.string()),
  dueAt: z.nullable(z.number()),
})

/** What the review step showed, and so what the buyer agreed to with Complete Order. */
export type ShownOrder = z.infer<typeof shownSchema>

export function checksum(value: object): number {
  let sum = 0
  for (const letter of JSON.stringify(value)) sum = (sum * 31 + (letter.codePointAt(0) ?? 0)) | 0
  return sum
}

export function keepShown(json: string): void {
  writeStored(KEY, json, 'sessionStorage')
}

export function lastShown(): ShownOrder | null {
  try {
    return shownSchema.parse(JSON.parse(readStored(KEY, 'sessionStorage') ?? ''))
  } catch {
    return null
  }
}

/** A sentence for each thing that the buyer has not agreed to. An earlier date needs no consent. */
export function whatChanged(before: ShownOrder, now: ShownOrder): string[] {
  const gone = before.lines.filter((line) => !now.lines.includes(line))
  const price = ({ total, currency }: ShownOrder): string => formatMoney(total, currency)
  const [was, is] = [before.dueAt, now.dueAt]
  const changes = [
    before.choices !== now.choices && 'Your draft was changed in another tab or on another device.',
    Boolean(before.artist && !now.artist) && `${before.artist} can no longer take your song.`,
    gone.length > 0 && `No longer part of your order: ${gone.join(', ')}.`,
    gone.length === 0 && before.terms !== now.terms && 'What your package includes has changed.',
    price(before) !== price(now) && `Your total is now ${price(now)}. It was ${price(before)}.`,
    before.tax !== now.tax && (taxNote(now.tax) ?? 'No tax is added any more.'),
    was &&
      is &&
      plainDay(new Date(is)) > plainDay(new Date(was)) &&
      `Your song will now be ready by ${formatDay(new Date(is))}, not ${formatDay(new Date(was))}.`,
    !was && is && `Your song will be ready by ${formatDay(new Date(is))}.`,
    !is && 'We cannot confirm your date just now.',
  ]
  return changes.filter((change) => typeof change === 'string')
}
