import { GENRE_LABELS } from '../../../cms/domain/catalogue/genres.ts'
import { snapshot } from '../../content/snapshot.ts'
import { createListing } from '../listing/listing.ts'

export const artistListing = createListing('artists', snapshot.artists, [
  {
    name: 'genre',
    label: 'Genre',
    any: 'All Genres',
    options: GENRE_LABELS,
    valuesOf: ({ genres }) => genres,
  },
])
