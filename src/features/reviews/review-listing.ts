import { snapshot } from '../../content/snapshot.ts'
import { filterNames } from '../../content/song-options.ts'
import { createListing } from '../listing/listing.ts'

export const reviewListing = createListing('reviews', snapshot.reviews, [
  {
    name: 'occasion',
    label: 'Occasion',
    any: 'All Reviews',
    options: filterNames(
      'occasions',
      snapshot.reviews.map(({ occasion }) => occasion),
    ),
    valuesOf: ({ occasion }) => [occasion],
  },
])
