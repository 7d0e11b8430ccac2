import { snapshot } from '../../content/snapshot.ts'
import { filterNames } from '../../content/song-options.ts'
import { createListing } from '../listing/listing.ts'

/** The filter lists these only once a sample has them. */
const OCCASIONAL_GENRES = ['acoustic', 'softrock']

const { samples } = snapshot
const used = (field: 'occasion' | 'genre' | 'mood'): string[] => samples.map((each) => each[field])
const genres = Object.entries(filterNames('genres', used('genre')))
  .filter(([genre]) => !OCCASIONAL_GENRES.includes(genre) || used('genre').includes(genre))
  .sort(([, one], [, other]) => one.localeCompare(other, 'en'))

export const sampleListing = createListing('samples', samples, [
  {
    name: 'occasion',
    label: 'Occasion',
    any: 'All Occasions',
    options: filterNames('occasions', used('occasion')),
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
    options: filterNames('moods', used('mood')),
    valuesOf: ({ mood }) => [mood],
  },
])
