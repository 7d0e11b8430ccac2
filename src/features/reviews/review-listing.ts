import { OCCASION_LABELS, OCCASIONS } from '../../../cms/domain/catalogue/occasions.ts'
import { snapshot } from '../../content/snapshot.ts'
import { createListing } from '../listing/listing.ts'

export const reviewListing = createListing('reviews', snapshot.reviews, [
  {
    name: 'occasion',
    label: 'Occasion',
    any: 'All Reviews',
    options: Object.fromEntries(OCCASIONS.map((occasion) => [occasion, OCCASION_LABELS[occasion]])),
    valuesOf: ({ occasion }) => [occasion],
  },
])
