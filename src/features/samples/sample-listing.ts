import { GENRE_LABELS, GENRES, type Genre } from '../../../cms/domain/catalogue/genres.ts'
import { MOOD_LABELS } from '../../../cms/domain/catalogue/moods.ts'
import { OCCASION_LABELS } from '../../../cms/domain/catalogue/occasions.ts'
import { snapshot } from '../../content/snapshot.ts'
import { createListing } from '../listing/listing.ts'

/** The filter lists these only once a sample has them. */
const OCCASIONAL_GENRES: Genre[] = ['acoustic', 'softrock']

const { samples } = snapshot
const genres = GENRES.filter(
  (genre) => !OCCASIONAL_GENRES.includes(genre) || samples.some((sample) => sample.genre === genre),
)
  .map((genre) => [genre, GENRE_LABELS[genre]] as const)
  .sort(([, one], [, other]) => one.localeCompare(other, 'en'))

export const sampleListing = createListing('samples', samples, [
  {
    name: 'occasion',
    label: 'Occasion',
    any: 'All Occasions',
    options: OCCASION_LABELS,
    valuesOf: ({ occasion }) => [occasion],
  },
  {
    name: 'genre',
    label: 'Genre',
    any: 'All Genres',
    options: Object.fromEntries(genres),
    valuesOf: ({ genre }) => [genre],
  },
  {
    name: 'mood',
    label: 'Mood',
    any: 'All Moods',
    options: MOOD_LABELS,
    valuesOf: ({ mood }) => [mood],
  },
])
