/** Reads `R&B` or ` Pop ` as the value that it names. Anything else is left for validation. */
export function optionNamed(labels: Record<string, string>, typed: unknown): unknown {
  if (typeof typed !== 'string') return typed
  const name = typed.trim().toLowerCase()
  if (Object.hasOwn(labels, name)) return name
  const match = Object.entries(labels).find(([, label]) => name === label.toLowerCase())
  return match?.[0] ?? typed
}
