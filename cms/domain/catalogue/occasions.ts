import { OTHER, type SongOption } from './song-options.ts'

/** `data-tint` takes these. Their colours are in `src/styles/tokens.css`. */
export type Tint = 'sand' | 'blush' | 'honey' | 'rose' | 'sage' | 'sky' | 'apricot' | 'sea'

/** A family of sleeves in `cms/artwork/sleeve.ts`. */
export type SleeveArt =
  'rings' | 'candles' | 'sunsets' | 'hills' | 'arches' | 'flowers' | 'ribbons' | 'patterns'

/** How an occasion is named, looks and speaks. An order keeps a copy. */
export interface Theme extends SongOption {
  /** The song is in memory of someone: nothing hurries or celebrates, and it is never a surprise. */
  quiet: boolean
  tint: Tint
  art: SleeveArt
}

/** Two days of the year as `MM-DD`, both included. It may run over New Year. */
export interface Season {
  from: string
  to: string
}

export interface StoryHelp {
  /** Stands in the empty story box. */
  question: string
  /** First words, for someone who does not know how to begin. */
  openers: string[]
  moments: string
}

export interface Occasion extends Theme {
  /** The line under its name in the builder. */
  hint: string
  sleeveTitle: string
  story: StoryHelp
  season: Season | null
  /** Today is in its season, so it is listed first. */
  inSeason?: boolean
}

/** For a song whose occasion is not known yet. */
export const PLAIN_THEME: Theme = {
  key: OTHER,
  name: 'Other',
  quiet: false,
  tint: 'sand',
  art: 'patterns',
}

export function themeOf({ key, name, quiet, tint, art }: Theme): Theme {
  return { key, name, quiet, tint, art }
}

/** The occasion as the customer would say it: their own name for it wins over "Other". */
export function occasionLabel(order: { theme: Theme; occasionName?: string | null }): string {
  return (order.theme.key === OTHER && order.occasionName) || order.theme.name
}

export function landingPath(key: string): string {
  return `/${key}-songs`
}
