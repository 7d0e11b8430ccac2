import * as z from 'zod/mini'

// PostgreSQL cannot store NUL, and the other control characters only do harm in mail and CSV.
// eslint-disable-next-line no-control-regex
const CONTROL_CHARACTERS = /[\u0000-\u0008\u000B\u000C\u000E-\u001F\u007F]/g
// This does the work of `toWellFormed`, whose lack would stop every form in an older browser.
const BROKEN_HALVES = /\p{Cs}/gu

/** Makes text storable without changing what it says: one kind of line break, no broken halves. */
export function cleanText(text: string): string {
  return text
    .replace(BROKEN_HALVES, '\uFFFD')
    .replace(/\r\n?/g, '\n')
    .replace(CONTROL_CHARACTERS, '')
}

/** Limits count code points, so an emoji is one character rather than two. */
export function countCharacters(text: string): number {
  return [...text].length
}

interface TextRule {
  max: number
  tooLong: string
  /** The message for empty text; leave it out where the text is optional. */
  required?: string
}

/** A trimmed, cleaned, bounded text, for forms and the server alike. */
export function boundedText({ max, tooLong, required }: TextRule): z.ZodMiniString<string> {
  return z.string(required ?? 'Expected text').check(
    z.overwrite((text) => cleanText(text).trim()),
    z.refine((text) => !required || text !== '', required),
    z.refine((text) => countCharacters(text) <= max, tooLong),
  )
}

/** The same with the usual message for text that is too long. */
export function labelledText(
  label: string,
  max: number,
  required?: string,
): z.ZodMiniString<string> {
  return boundedText({ max, required, tooLong: `${label} must be less than ${max} characters` })
}
