import type { CollectionConfig, Field, GlobalConfig } from 'payload'
import { admins, anyone } from '../../access/rules.ts'
import { ADD_ON_KINDS, PACKAGE_KEYS } from '../../domain/catalogue.ts'
import { MENU } from '../../http/cms-fields.ts'
import type { Feature } from '../../http/feature.ts'
import { syncCatalogueLater } from '../checkout/sync-catalogue.ts'
import { addStarterCatalogue } from './starter-catalogue.ts'

const access = { read: anyone, create: admins, update: admins, delete: admins }
const admin = { group: MENU.shop, useAsTitle: 'name' }
const offer: Field[] = [
  { name: 'name', type: 'text', required: true },
  { name: 'description', type: 'textarea', required: true },
  { name: 'price', type: 'number', required: true },
  { name: 'active', type: 'checkbox', defaultValue: true },
]

function range(name: string, required: boolean): Field {
  return {
    name,
    type: 'group',
    fields: ['min', 'max'].map((end) => ({ name: end, type: 'number', required })),
  }
}

const Packages: CollectionConfig = {
  slug: 'packages',
  access,
  admin,
  hooks: { afterChange: [syncCatalogueLater] },
  fields: [
    { name: 'key', type: 'select', required: true, unique: true, options: [...PACKAGE_KEYS] },
    ...offer,
    { name: 'features', type: 'text', hasMany: true },
    { name: 'featured', type: 'checkbox' },
    range('songMinutes', true),
    range('deliveryDays', true),
    { name: 'revisions', type: 'number' },
    { name: 'includesCd', type: 'checkbox' },
    { name: 'prioritySupport', type: 'checkbox' },
  ],
}

const AddOns: CollectionConfig = {
  slug: 'add-ons',
  access,
  admin,
  hooks: { afterChange: [syncCatalogueLater] },
  fields: [
    { name: 'key', type: 'text', required: true, unique: true },
    { name: 'kind', type: 'select', required: true, options: [...ADD_ON_KINDS] },
    ...offer,
    range('deliveryHours', false),
  ],
}

const TermsOfSale: GlobalConfig = {
  slug: 'terms-of-sale',
  access: { read: anyone, update: admins },
  admin: { group: MENU.shop },
  fields: [
    {
      name: 'rights',
      type: 'select',
      required: true,
      defaultValue: 'personal',
      options: ['personal', 'commercial'],
    },
    { name: 'revisionWindowDays', type: 'number', required: true, defaultValue: 30 },
    { name: 'shippingDays', type: 'number', required: true, defaultValue: 3 },
  ],
}

export const catalogueFeature: Feature = {
  collections: [Packages, AddOns],
  globals: [TermsOfSale],
  addStarterContent: addStarterCatalogue,
}
