import { asOfToday } from '../../../domain/catalogue/seasons.ts'
import type { Feature } from '../../../http/feature.ts'
import { audited } from '../../platform/audit/audited.ts'
import { lineField } from '../../platform/cms-fields/text-field.ts'
import { shopTimeZone } from '../../platform/shop-settings/read-shop-settings.ts'
import { Occasions } from './occasions.ts'
import { optionList } from './option-list.ts'
import { readOptions } from './read-options.ts'
import { addStarterOptions } from './starter/add-starter-options.ts'
import { turnSeasonsJob } from './turn-seasons.ts'

const Genres = optionList({
  slug: 'genres',
  retiring: 'Untick to take it out of the order form. Orders, samples and artists keep it.',
  admin: {
    description:
      'The styles that a song can have. Orders are offered to the artists who have the genre on their profile, so add a new one there too. Drag a row to change the order; Other always comes last.',
    defaultColumns: ['name', 'hint', 'active', '_status'],
    preview: () => '/artists',
  },
  fields: [
    lineField({
      name: 'hint',
      label: 'Line under the name',
      max: 40,
      optional: true,
      help: 'In the order form, such as "Smooth and soulful".',
    }),
  ],
})

const Moods = optionList({
  slug: 'moods',
  retiring: 'Untick to stop customers asking for it. Orders and samples keep it.',
  admin: {
    description: 'A customer may ask for one of these, and every sample has one.',
    preview: () => '/samples',
  },
})

export const songOptionsFeature: Feature = {
  collections: [
    audited(Occasions, ({ name }) => `Occasion "${name}"`),
    audited(Genres, ({ name }) => `Genre "${name}"`),
    audited(Moods, ({ name }) => `Mood "${name}"`),
  ],
  jobs: [turnSeasonsJob],
  async snapshot(req) {
    const options = await readOptions(req, { withWithdrawn: true })
    return { options: asOfToday(options, await shopTimeZone(req)) }
  },
  laterStarterContent: { 'song-options': addStarterOptions },
}
