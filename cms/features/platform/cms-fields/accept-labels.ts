import type { CollectionBeforeOperationHook, Where, WhereField } from 'payload'
import { mapConditions } from '../../../http/map-conditions.ts'
import { optionNamed } from './option-named.ts'

type Labels = Record<string, string>

/** An address gives the list for `in` as one text with commas. */
function valuesNamed(labels: Labels, typed: unknown): unknown {
  const read = (one: unknown): unknown => optionNamed(labels, one)
  if (Array.isArray(typed)) return typed.map(read)
  return typeof typed === 'string' ? typed.split(',').map(read).join() : typed
}

/** Lets a program write `R&B` for `rnb` in these fields, in a change and in a query alike. */
export function acceptLabels(fields: Record<string, Labels>): CollectionBeforeOperationHook {
  return (input) => {
    const args = input.args as { data?: Record<string, unknown>; where?: Where }
    for (const [name, labels] of Object.entries(fields)) {
      if (args.data?.[name]) args.data[name] = valuesNamed(labels, args.data[name])
    }
    if (!args.where) return
    args.where = mapConditions(args.where, (name, condition) => {
      const labels = Object.hasOwn(fields, name) && fields[name]
      if (!labels) return undefined
      const tests = Object.entries(condition).map(([operator, typed]: [string, unknown]) => [
        operator,
        valuesNamed(labels, typed),
      ])
      return { [name]: Object.fromEntries(tests) as WhereField }
    })
  }
}
