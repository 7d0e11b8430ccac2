import type { Where, WhereField } from 'payload'

/** Rebuilds a query, giving each field's condition to `replace`, however deeply it is grouped. */
export function mapConditions(
  where: Where,
  replace: (field: string, condition: WhereField) => Where | undefined,
): Where {
  const parts = Object.entries(where).map(([field, condition]): Where => {
    if (Array.isArray(condition)) {
      return { [field]: condition.map((part) => mapConditions(part, replace)) }
    }
    return replace(field, condition) ?? { [field]: condition }
  })
  return parts.length > 1 ? { and: parts } : (parts[0] ?? {})
}
