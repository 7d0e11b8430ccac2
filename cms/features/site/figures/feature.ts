import { editors } from '../../../access/rules.ts'
import { RATINGS } from '../../../domain/site/review.ts'
import type { Feature } from '../../../http/feature.ts'
import { MENU } from '../../platform/cms-fields/menu.ts'
import { wholeNumberField } from '../../platform/cms-fields/whole-number-field.ts'
import { globalShownOnSite } from '../../platform/publishing/shown-on-site.ts'
import { MIN_SONGS_SHOWN, publicFigures } from './public-figures.ts'

const COUNT: [number, number] = [0, 100_000_000]

const figures = globalShownOnSite({
  slug: 'figures',
  label: 'Figures and ratings',
  access: { read: editors, update: editors },
  admin: {
    group: MENU.shop,
    description: `A figure left empty is counted from real orders and reviews, and stays hidden until ${MIN_SONGS_SHOWN} songs have been delivered. Enter only figures that are true.`,
  },
  fields: [
    wholeNumberField({ name: 'songs', label: 'Songs created', range: COUNT, optional: true }),
    wholeNumberField({ name: 'customers', label: 'Happy customers', range: COUNT, optional: true }),
    { name: 'rating', label: 'Average rating', type: 'number', ...RATINGS, admin: { step: 0.1 } },
    wholeNumberField({
      name: 'minimumRating',
      label: 'Lowest rating shown',
      range: [RATINGS.min, RATINGS.max],
      defaultValue: 3,
      help: 'Approved reviews with fewer stars stay off the site, but still count towards averages. Hiding low ratings can be unlawful, for instance in the US, the UK and the EU. Enter 1 to show them all.',
    }),
  ],
})

export const figuresFeature: Feature = {
  globals: [figures],
  snapshot: async (req) => ({ figures: await publicFigures(req) }),
}
