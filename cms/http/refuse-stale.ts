import { isSame } from '../domain/values/is-same.ts'
import type { Seen } from '../domain/values/seen.ts'
import { cleanInput } from './clean-input.ts'
import { Refusal } from './refusal.ts'

interface Options<Field> {
  /** What the request would store. A field that already holds this is no conflict. */
  wanted?: Seen
  /** The refusal's words. Without it, they quote the field's text as it is now. */
  explain?: (field: Field) => string
}

/** A longer quotation would push the words after it off a phone's screen. */
const SHORT_QUOTE = 200

/** The words for a field that two people edited. `now` is its value as a person would read it. */
export function changedElsewhere(now: unknown): string {
  const text = typeof now === 'string' || typeof now === 'number' ? String(now) : null
  if (text && text.length > SHORT_QUOTE)
    return `Meanwhile this was changed somewhere else. If you save again, yours replaces this: “${text}”`
  const state = text ? ` to “${text}”` : text === '' || now === null ? ' and is now empty' : ''
  const stop = /[.!?]$/.test(text ?? '') ? '' : '.'
  return `Meanwhile this was changed somewhere else${state}${stop} If you save again, yours replaces that.`
}

/**
 * Refuses a request whose page showed something that is no longer so. Call it under the lock that
 * guards `current`. Only the names in both `seen` and `current` are compared.
 */
export function refuseStale<Current extends object>(
  seen: Seen | undefined,
  current: Current,
  { wanted = {}, explain }: Options<keyof Current> = {},
): void {
  const conflicts: Refusal[] = []
  for (const [field, now = null] of Object.entries(current) as [string, unknown][]) {
    // What was seen has been cleaned like any input, and an old record may not have been.
    if (!seen || !Object.hasOwn(seen, field) || isSame(seen[field], cleanInput(now))) continue
    if (wanted[field] !== undefined && isSame(wanted[field], now)) continue
    const message = explain?.(field as keyof Current) ?? changedElsewhere(now)
    conflicts.push(new Refusal(409, message, { code: 'stale', field, current: now }))
  }
  const [first, ...others] = conflicts
  if (first) throw Object.assign(first, { others })
}
