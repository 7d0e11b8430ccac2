export interface BuilderChoices {
  occasion?: string
  /** What the occasion "Other" is called. */
  occasionName?: string
  genre?: string
  artist?: string | null
  package?: string
}

/** The address that opens the builder with these choices made. */
export function builderLink(
  { occasion, occasionName, ...rest }: BuilderChoices,
  path = '/create',
): string {
  const query = new URLSearchParams()
  for (const [name, value] of Object.entries({ occasion, occasionName, ...rest }))
    if (value) query.set(name, value)
  return String(query) ? `${path}?${query}` : path
}
