import { admins, anyone, nobody } from '../../../access/rules.ts'
import type { AddOnKind } from '../../../domain/catalogue/catalogue.ts'
import { hiddenFromEditors, MENU, selectOptions } from '../../platform/cms-fields/menu.ts'
import { shownOnSite } from '../../platform/publishing/shown-on-site.ts'
import { productFields, rangeField } from './product-fields.ts'
import { productKeyField } from './product-key.ts'
import { refuseIfNeeded } from './refuse-if-needed.ts'
import { syncCatalogueLater } from './sync-catalogue.ts'

const KIND_LABELS: Record<AddOnKind, string> = {
  simple: 'Nothing more: it is listed on the order',
  rush: 'The song is due sooner',
  'extra-verse': 'The song has an extra verse',
  instrumental: 'An instrumental version is delivered too',
  print: 'Something is sent by post',
}

export const addOns = shownOnSite({
  slug: 'add-ons',
  labels: { singular: 'Add-on', plural: 'Add-ons' },
  orderable: true,
  disableBulkEdit: true,
  access: { read: anyone, create: admins, update: admins, delete: admins },
  admin: {
    group: MENU.shop,
    hidden: hiddenFromEditors,
    description: 'Extras offered with every package, in this order.',
    useAsTitle: 'name',
    defaultColumns: ['name', 'price', 'active'],
  },
  hooks: { afterChange: [syncCatalogueLater], beforeDelete: [refuseIfNeeded] },
  fields: [
    productKeyField('add-on'),
    ...productFields(),
    {
      name: 'kind',
      label: 'What it changes about an order',
      type: 'select',
      required: true,
      defaultValue: 'simple',
      options: selectOptions(KIND_LABELS),
      access: { update: nobody },
      admin: { isClearable: false, description: 'This cannot be changed later.' },
    },
    rangeField({
      name: 'deliveryHours',
      label: 'Delivery in hours',
      most: 240,
      only: ({ kind }) => kind === 'rush',
    }),
  ],
})
