import type { Package } from '../catalogue/catalogue.ts'
import type { Range } from '../values/range.ts'

const MOST_NAMED = 3

/** Where the shop is too busy for the catalogue's delivery times. Genres are given by name. */
export interface Outlook {
  /** By key. `days` is null while the usual range holds. `slowGenres` take longer than is shown. */
  packages: Record<string, { days: Range | null; slowGenres: string[] }>
  rush: { soldOut: boolean; notFor: string[] }
  /** For each artist who cannot keep the usual ranges, by id, the most weeks that a song takes. */
  artistWeeks: Record<string, number>
}

export const AMPLE_ROOM: Outlook = {
  packages: {},
  rush: { soldOut: false, notFor: [] },
  artistWeeks: {},
}

/** The package with the delivery days that can be kept. */
export function asKept(pack: Package, { packages }: Outlook): Package {
  return { ...pack, deliveryDays: packages[pack.key]?.days ?? pack.deliveryDays }
}

export function isBusy({ packages }: Outlook): boolean {
  return Object.values(packages).some(({ days }) => days)
}

export function nameGenres(names: string[]): string {
  return names.length > MOST_NAMED ? 'many genres' : new Intl.ListFormat('en-GB').format(names)
}

export function slowGenresOf(packs: Package[], { packages }: Outlook): string[] {
  return [...new Set(packs.flatMap(({ key }) => packages[key]?.slowGenres ?? []))]
}

/** What must follow these packages' delivery days for them to be true, or the empty text. */
export function deliveryCaveat(packs: Package[], outlook: Outlook): string {
  const slow = slowGenresOf(packs, outlook)
  return slow.length > 0 ? ` (longer for ${nameGenres(slow)} just now)` : ''
}

/** Null while rush can be had in every genre that is played. */
export function rushLimit({ rush }: Outlook): string | null {
  if (rush.soldOut) return 'not available just now'
  return rush.notFor.length > 0 ? `not available for ${nameGenres(rush.notFor)} just now` : null
}

export function rushCaveat(outlook: Outlook): string {
  const limit = rushLimit(outlook)
  return limit ? ` (${limit})` : ''
}
