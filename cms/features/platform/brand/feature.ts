import { anyone, editors } from '../../../access/rules.ts'
import type { Feature } from '../../../http/feature.ts'
import { emailField } from '../cms-fields/email-field.ts'
import { MENU } from '../cms-fields/menu.ts'
import { lineField } from '../cms-fields/text-field.ts'
import { wholeNumberField } from '../cms-fields/whole-number-field.ts'
import { globalShownOnSite } from '../publishing/shown-on-site.ts'
import { findGlobalForSite } from '../publishing/site-reads.ts'
import { logoEndpoints, Logos } from './logos.ts'
import { lookFields } from './look-fields.ts'
import { STARTER_BRAND } from './starter-brand.ts'

const brand = globalShownOnSite({
  slug: 'brand',
  access: { read: anyone, update: editors },
  admin: {
    group: MENU.shop,
    description: 'Used on every page and in every mail.',
    preview: () => '/',
  },
  fields: [
    {
      ...lineField({ name: 'name', label: 'Shop name', max: 40 }),
      defaultValue: STARTER_BRAND.name,
    },
    {
      ...lineField({ name: 'tagline', label: 'Tagline', max: 120, help: 'Shown in the footer.' }),
      defaultValue: 'Your story, made into a song by a real artist.',
    },
    {
      name: 'supportEmail',
      label: 'Support address',
      ...emailField,
      required: true,
      defaultValue: STARTER_BRAND.supportEmail,
      admin: { description: 'Where customers are told to write. Someone should read it daily.' },
    },
    wholeNumberField({
      name: 'foundingYear',
      label: 'Founding year',
      range: [1900, 2100],
      defaultValue: 2024,
      help: 'The footer says that you have been creating songs since this year.',
    }),
    ...lookFields,
  ],
})

export const brandFeature: Feature = {
  globals: [brand],
  collections: [Logos],
  endpoints: logoEndpoints,
  async snapshot(req) {
    const { name, tagline, supportEmail, foundingYear } = await findGlobalForSite(req, 'brand')
    return { brand: { name, tagline, supportEmail, foundingYear } }
  },
  async addStarterContent(req) {
    await req.payload.updateGlobal({ slug: 'brand', data: {}, req })
  },
}
