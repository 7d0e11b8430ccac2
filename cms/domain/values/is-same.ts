/** Compares two values as JSON. An empty field is the same whether it is null, missing or ''. */
export function isSame(one: unknown, other: unknown): boolean {
  return JSON.stringify(one ?? '') === JSON.stringify(other ?? '')
}
