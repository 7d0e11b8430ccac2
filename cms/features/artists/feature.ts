import type { CollectionConfig } from 'payload'
import { anyone, staff } from '../../access/rules.ts'
import { MENU } from '../../http/cms-fields.ts'
import type { Feature } from '../../http/feature.ts'

const Artists: CollectionConfig = {
  slug: 'artists',
  access: { read: anyone, create: staff, update: staff, delete: staff },
  admin: { group: MENU.catalogue, useAsTitle: 'name' },
  fields: [
    { name: 'name', type: 'text', required: true, maxLength: 100 },
    { name: 'availability', type: 'checkbox', defaultValue: true },
  ],
}

export const artistsFeature: Feature = { collections: [Artists] }
