/** An occasion, a genre or a mood. Orders, samples and artists hold its key, which never changes. */
export interface SongOption {
  key: string
  name: string
}

export interface Genre extends SongOption {
  /** The line under its name in the builder. */
  hint: string
}

/** The occasion that the customer names themselves, and the genre that every artist plays. */
export const OTHER = 'other'

export const KEY_MAX = 50

/** Names by key, as a menu takes them. */
export type Names = Record<string, string>

export function namesOf(options: SongOption[]): Names {
  return Object.fromEntries(options.map(({ key, name }) => [key, name]))
}

export function withKey<Row extends { key: string }>(
  rows: Row[],
  key: string | null | undefined,
): Row | undefined {
  return rows.find((row) => row.key === key)
}
