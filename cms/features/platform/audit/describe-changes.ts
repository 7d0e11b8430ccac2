import type { FlattenedField } from 'payload'
import { formatMoney } from '../../../domain/values/money.ts'

export type Values = Record<string, unknown>

const BOOKKEEPING = /^(_|id$|createdAt$|updatedAt$)/

/** Figures and choices are quoted. Text is not, since a record can never be erased. */
function quoted(field: FlattenedField, value: unknown): string | undefined {
  if (field.type === 'checkbox') return value ? 'yes' : 'no'
  if (field.type !== 'number' && field.type !== 'select') return undefined
  if (value === null || value === undefined) return 'empty'
  return field.custom?.isAmount ? formatMoney(Number(value)) : String(value)
}

/** One phrase for each field that differs, such as `Price: £24.99 → £29.00`. */
export function describeChanges(fields: FlattenedField[], before: Values, after: Values): string[] {
  return fields.flatMap((field) => {
    if (BOOKKEEPING.test(field.name)) return []
    const [was, is] = [before[field.name], after[field.name]]
    const label = 'label' in field && typeof field.label === 'string' ? field.label : field.name
    if (field.type === 'group') {
      const inner = describeChanges(
        field.flattenedFields,
        { ...(was as Values) },
        { ...(is as Values) },
      )
      return inner.map((change) => `${label}, ${change}`)
    }
    const [from, to] = [quoted(field, was), quoted(field, is)]
    if (to) return from === to ? [] : `${label}: ${from} → ${to}`
    return JSON.stringify(was || null) === JSON.stringify(is || null) ? [] : `${label} edited`
  })
}
