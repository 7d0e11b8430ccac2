import { keptSource } from '../site/source.ts'
import { isSame } from '../values/is-same.ts'
import type { Seen } from '../values/seen.ts'
import { type Draft, type DraftChoices, draftChoicesSchema } from './draft.ts'

/** Each wish counts as a field of its own. */
function fieldsOf(choices: DraftChoices | null): Seen {
  const { wishes, ...rest } = draftChoicesSchema.parse(choices ?? {})
  return { ...rest, ...wishes }
}

/** The fields in which two sets of choices differ, with the values of the first. */
export function differences(before: DraftChoices | null, after: DraftChoices | null): Seen {
  const now = fieldsOf(after)
  return Object.fromEntries(
    Object.entries(fieldsOf(before)).filter(([field, value]) => !isSame(value, now[field])),
  )
}

export function sameChoices(one: DraftChoices | null, other: DraftChoices | null): boolean {
  return Object.keys(differences(one, other)).length === 0
}

/** `base`, with the step and any new source of `edited`, and its values for the fields that `seen` names. */
export function applyEdits(base: Draft, edited: Draft, seen: Seen): Draft {
  const edits = Object.entries(fieldsOf(edited)).filter(([field]) => field in seen)
  const fields = { ...fieldsOf(base), ...Object.fromEntries(edits) }
  return {
    ...base,
    ...draftChoicesSchema.parse({ ...fields, wishes: fields }),
    step: edited.step,
    source: keptSource(base.source, edited.source),
  }
}
