import type { GlobalConfig } from 'payload'
import { anyone, staff } from '../../access/rules.ts'
import { MENU } from '../../http/cms-fields.ts'
import type { Feature } from '../../http/feature.ts'

const Brand: GlobalConfig = {
  slug: 'brand',
  access: { read: anyone, update: staff },
  admin: { group: MENU.shop },
  fields: [
    { name: 'name', type: 'text', required: true, defaultValue: 'Serenade' },
    {
      name: 'tagline',
      type: 'text',
      required: true,
      defaultValue: 'Your story, made into a song by a real artist.',
    },
    {
      name: 'supportEmail',
      type: 'email',
      required: true,
      defaultValue: 'support@serenade.example',
    },
    { name: 'foundingYear', type: 'number', required: true, defaultValue: 2024 },
  ],
}

export const brandFeature: Feature = { globals: [Brand] }
