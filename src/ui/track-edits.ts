import type { FieldValues, UseFormReturn } from 'react-hook-form'
import type { UnsavedWords } from '../../cms/browser/unsaved-words.ts'
import { isSame } from '../../cms/domain/values/is-same.ts'
import type { Seen } from '../../cms/domain/values/seen.ts'

export interface Edits {
  /** The changed fields, each with what the server held when its change began. */
  seen(): Seen
  /** Call after every change of the form. */
  note(): void
  /** Takes in what the server holds now. A field that is being changed stays as it is. */
  follow(defaults: FieldValues, stored: Seen): void
  /** Puts back what was typed before the form was closed, and says whether there was any. */
  restore(): boolean
  /** The person has been told of this newer value, so their next try may replace it. */
  acknowledge(field: string, current: unknown): void
  /** These values have reached the server. */
  settle(sent: FieldValues): void
  discard(): void
}

/** Knows which of a form's fields the person has changed, and from what. */
export function trackEdits(form: UseFormReturn, kept: UnsavedWords | undefined): Edits {
  let defaults: FieldValues = { ...form.getValues() }
  let stored: Seen = defaults
  /** What each field holds while it is unchanged. */
  let unchanged = { ...defaults }
  let seen: Seen = {}
  /** Never stored, because the warning that it answers does not outlast a reload either. */
  let warnedOf: Seen = {}

  function note(): void {
    const wasChanged = Object.keys(seen).length > 0
    const typed = Object.entries(form.getValues()).filter(
      ([field, value]) => field in defaults && !isSame(value, unchanged[field]),
    )
    seen = Object.fromEntries(
      typed.map(([field]) => [field, field in seen ? seen[field] : (stored[field] ?? null)]),
    )
    warnedOf = Object.fromEntries(Object.entries(warnedOf).filter(([field]) => field in seen))
    // An untouched form must not wipe what another tab is keeping under the same name.
    if (typed.length > 0) kept?.write({ values: Object.fromEntries(typed), seen })
    else if (wasChanged) kept?.write(null)
  }

  return {
    note,
    seen: () => ({ ...seen, ...warnedOf }),
    follow(next, nextStored) {
      const moved = Object.keys(next).filter((field) => !isSame(next[field], defaults[field]))
      defaults = next
      stored = nextStored
      for (const field of moved) {
        unchanged[field] = next[field]
        if (field in seen) note()
        else form.setValue(field, next[field])
      }
    },
    restore() {
      const earlier = kept?.read()
      for (const [field, value] of Object.entries(earlier?.values ?? {})) {
        if (!(field in defaults)) continue
        seen[field] = earlier?.seen?.[field] ?? null
        form.setValue(field, value)
        note()
      }
      return Object.keys(seen).length > 0
    },
    acknowledge(field, current) {
      warnedOf[field] = current
      note()
    },
    settle(sent) {
      for (const field of Object.keys(seen)) unchanged[field] = sent[field]
      seen = {}
      warnedOf = {}
      kept?.write(null)
      note()
    },
    discard() {
      unchanged = { ...defaults }
      form.reset(defaults)
      note()
    },
  }
}
