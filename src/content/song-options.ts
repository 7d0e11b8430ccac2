import type { BuilderChoices } from '../../cms/domain/catalogue/builder-link.ts'
import { PLAIN_THEME, type Theme } from '../../cms/domain/catalogue/occasions.ts'
import { type Names, namesOf, OTHER, withKey } from '../../cms/domain/catalogue/song-options.ts'
import type { SongOptions } from '../../cms/domain/site/snapshot.ts'
import { snapshot } from './snapshot.ts'

const { options } = snapshot

/** Only a preview of an unfinished form can name an occasion that is not there. */
export function themeFor(key: string | undefined): Theme {
  return withKey(options.occasions, key) ?? PLAIN_THEME
}

export function genreName(key: string): string {
  return withKey(options.genres, key)?.name ?? ''
}

export function moodName(key: string): string {
  return withKey(options.moods, key)?.name ?? ''
}

/** A filter offers what is on sale, and whatever else its list has. */
export function filterNames(list: keyof SongOptions, used: string[]): Names {
  const keys = new Set(used)
  return namesOf(options[list].filter(({ key, onSale }) => onSale || keys.has(key)))
}

/** An occasion that is not on sale is ordered as Other, with its name filled in. */
export function orderedAs(key: string): BuilderChoices {
  const occasion = withKey(options.occasions, key)
  return occasion?.onSale ? { occasion: key } : { occasion: OTHER, occasionName: occasion?.name }
}
