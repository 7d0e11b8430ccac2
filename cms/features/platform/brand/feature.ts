import { anyone, staff } from '../../../access/rules.ts'
import { addGlobal } from '../../../adapters/flat-rows.ts'
import { RATINGS } from '../../../domain/site/review.ts'
import type { Feature } from '../../../http/feature.ts'
import { MIN_SONGS_SHOWN } from '../../site/figures/public-figures.ts'
import { MENU } from '../cms-fields/menu.ts'
import { lineField } from '../cms-fields/text-field.ts'
import { wholeNumberField } from '../cms-fields/whole-number-field.ts'
import { globalShownOnSite } from '../publishing/shown-on-site.ts'

const brand = globalShownOnSite({
  slug: 'brand',
  access: { read: anyone, update: staff },
  admin: { group: MENU.shop, description: 'Used on every page and in every mail.' },
  fields: [
    { ...lineField({ name: 'name', label: 'Shop name', max: 40 }), defaultValue: 'Serenade' },
    {
      ...lineField({ name: 'tagline', label: 'Tagline', max: 120, help: 'Shown in the footer.' }),
      defaultValue: 'Your story, made into a song by a real artist.',
    },
    {
      name: 'supportEmail',
      label: 'Support address',
      type: 'email',
      required: true,
      defaultValue: 'support@serenade.example',
      hooks: {
        beforeValidate: [
          ({ value }: { value?: unknown }) => (typeof value === 'string' ? value.trim() : value),
        ],
      },
      admin: { description: 'Where customers are told to write. Someone should read it daily.' },
    },
    wholeNumberField({
      name: 'foundingYear',
      label: 'Founding year',
      range: [1900, 2100],
      defaultValue: 2024,
      help: 'The footer says that you have been creating songs since this year.',
    }),
  ],
})

const COUNT: [number, number] = [0, 100_000_000]

const figures = globalShownOnSite({
  slug: 'figures',
  label: 'Figures and ratings',
  access: { read: staff, update: staff },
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

export const brandFeature: Feature = {
  globals: [brand, figures],
  addStarterContent: (req) => addGlobal(req, 'brand'),
}
