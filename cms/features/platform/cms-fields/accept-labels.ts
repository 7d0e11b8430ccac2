import type { CollectionBeforeOperationHook, PayloadRequest, Where, WhereField } from 'payload'
import { mapConditions } from '../../../http/map-conditions.ts'
import { optionNamed } from './option-named.ts'

type Labels = Record<string, string>

/** An address gives the list for `in` as one text with commas, which a label may also have. */
function valuesNamed(labels: Labels, typed: unknown): unknown {
  const read = (one: unknown): unknown => optionNamed(labels, one)
  if (Array.isArray(typed)) return typed.map(read)
  if (typeof typed !== 'string' || read(typed) !== typed) return read(typed)
  return typed.split(',').map(read).join()
}

/** A value is chosen whole, so "contains rock" must not find `softrock`. */
const WHOLE: Record<string, string> = { contains: 'equals', like: 'equals' }

/**
 * Lets a program write `R&B` for `rnb` in these fields, in a change and in a query alike. The labels
 * are read only for a request that names their field.
 */
export function acceptLabels(
  fields: string[],
  readLabels: (req: PayloadRequest, field: string) => Promise<Labels>,
): CollectionBeforeOperationHook {
  return async (input) => {
    const args = input.args as { data?: Record<string, unknown>; where?: Where }
    const query = JSON.stringify(args.where ?? {})
    for (const field of fields) {
      const isAsked = query.includes(`"${field}":`)
      if (!isAsked && !args.data?.[field]) continue
      const labels = await readLabels(input.req, field)
      if (args.data?.[field]) args.data[field] = valuesNamed(labels, args.data[field])
      if (!isAsked || !args.where) continue
      args.where = mapConditions(args.where, (name, condition) => {
        if (name !== field) return undefined
        const tests = Object.entries(condition).map(([operator, typed]: [string, unknown]) => [
          WHOLE[operator] ?? operator,
          valuesNamed(labels, typed),
        ])
        return { [name]: Object.fromEntries(tests) as WhereField }
      })
    }
  }
}
