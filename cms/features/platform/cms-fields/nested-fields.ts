import type { FlattenedField } from 'payload'

/** A field and every field inside it, through groups, tabs, arrays and blocks. */
export function withNested(field: FlattenedField): FlattenedField[] {
  const blocks = field.type === 'blocks' ? (field.blockReferences ?? field.blocks) : []
  const inside = [field, ...blocks].flatMap((each) =>
    typeof each === 'object' && 'flattenedFields' in each ? each.flattenedFields : [],
  )
  return [field, ...inside.flatMap(withNested)]
}
