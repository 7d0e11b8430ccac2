import { cleanText } from '../domain/values/text.ts'
import { Refusal } from './refusal.ts'

const MAX_NESTING = 40

/** Cleans every text in parsed JSON. Passwords are never stored as text, so they stay as typed. */
export function cleanInput<Value>(value: Value, depth = 0): Value {
  if (typeof value === 'string') return cleanText(value) as Value
  if (typeof value !== 'object' || value === null || value instanceof Date) return value
  if (depth > MAX_NESTING) {
    throw new Refusal(400, `The request is nested more than ${MAX_NESTING} levels deep.`)
  }
  if (Array.isArray(value)) return value.map((item) => cleanInput(item, depth + 1)) as Value
  const entries = Object.entries(value).map(([key, item]) => [
    cleanText(key),
    /password$/i.test(key) && typeof item === 'string' ? item : cleanInput(item, depth + 1),
  ])
  return Object.fromEntries(entries) as Value
}
