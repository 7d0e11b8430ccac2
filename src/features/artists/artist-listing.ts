import { snapshot } from '../../content/snapshot.ts'
import { filterNames } from '../../content/song-options.ts'
import { createListing } from '../listing/listing.ts'

export const artistListing = createListing('artists', snapshot.artists, [
  {
    name: 'genre',
    label: 'Genre',
    any: 'All Genres',
    options: filterNames(
      'genres',
      snapshot.artists.flatMap(({ genres }) => genres),
    ),
    valuesOf: ({ genres }) => genres,
  },
])
