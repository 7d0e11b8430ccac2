/** A relationship holds an id or a document, depending on the depth that it was read with. */
export function idOf(relation: string | { id: string }): string
export function idOf(relation: string | { id: string } | null | undefined): string | null
export function idOf(relation: string | { id: string } | null | undefined): string | null {
  return typeof relation === 'string' ? relation : (relation?.id ?? null)
}
