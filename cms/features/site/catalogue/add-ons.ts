import { randomUUID } from 'node:crypto'
import type { FieldHook } from 'payload'
import { admins, anyone, nobody } from '../../../access/rules.ts'
import { type AddOnKind, PACKAGE_KEYS } from '../../../domain/catalogue/catalogue.ts'
import type { AddOn } from '../../../payload-types.ts'
import { hiddenFromEditors, MENU, selectOptions } from '../../platform/cms-fields/menu.ts'
import { shownOnSite } from '../../platform/publishing/shown-on-site.ts'
import { productFields, rangeField } from './product-fields.ts'
import { refuseIfNeeded } from './refuse-if-needed.ts'
import { syncCatalogueLater } from './sync-catalogue.ts'

const KIND_LABELS: Record<AddOnKind, string> = {
  simple: 'Nothing more: it is listed on the order',
  rush: 'The song is due sooner',
  'extra-verse': 'The song has an extra verse',
  instrumental: 'An instrumental version is delivered too',
  print: 'Something is sent by post',
}

const KEY = /^[a-z\d][a-z\d-]{0,49}$/

/** Orders and references know an add-on by its key, so it is made once and outlasts renaming. */
const keyFromName: FieldHook<AddOn, string> = async ({ value, data, req }) => {
  if (value) return value
  const words = String(data?.name)
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[a-z\d]+/g)
  const key = (words?.join('-') ?? 'add-on').slice(0, 40).replace(/-$/, '')
  const same = await req.payload.count({
    collection: 'add-ons',
    where: { key: { equals: key } },
    req,
  })
  const taken = same.totalDocs > 0 || PACKAGE_KEYS.some((other) => other === key)
  return taken ? `${key}-${randomUUID().slice(0, 4)}` : key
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
    {
      name: 'key',
      type: 'text',
      required: true,
      unique: true,
      access: { update: nobody },
      admin: { disabled: true },
      hooks: { beforeValidate: [keyFromName] },
      validate: (key: unknown) =>
        (typeof key === 'string' && KEY.test(key)) ||
        'A key has up to 50 lower-case letters, digits and hyphens',
    },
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
