import {
  FIELD_HINTS,
  QUIET_OPENINGS,
  STEP_OPENINGS,
} from '../../cms/domain/catalogue/builder-hints.ts'
import type { SongOptions } from '../../cms/domain/site/snapshot.ts'
import { describeOccasion } from '../../cms/features/site/song-options/describe-occasion.ts'
import { GENRES, MOODS } from '../../cms/features/site/song-options/starter/genres-and-moods.ts'
import { OCCASIONS } from '../../cms/features/site/song-options/starter/occasions.ts'

export const HINTS = { steps: STEP_OPENINGS, quietSteps: QUIET_OPENINGS, fields: FIELD_HINTS }

/** An occasion as the site gets it, from what staff filled in. */
export function anOccasion(row) {
  return { ...describeOccasion({ landingPage: true, ...row }), onSale: row.active ?? true }
}

/** The occasions, genres and moods of a new shop. */
export const OPTIONS: SongOptions = {
  occasions: OCCASIONS.map(anOccasion),
  genres: GENRES.map((genre) => ({ ...genre, onSale: true })),
  moods: MOODS.map((mood) => ({ ...mood, onSale: true })),
}

export function onSale({ occasions, genres, moods }: SongOptions) {
  return { occasions: occasions.filter((occasion) => occasion.onSale), genres, moods }
}
