import type { CollectionConfig } from 'payload'
import { admins } from '../../../access/rules.ts'
import { amountField } from '../../platform/cms-fields/amount-field.ts'
import { MENU } from '../../platform/cms-fields/menu.ts'

export const Discounts: CollectionConfig = {
  slug: 'discounts',
  access: { read: admins, create: admins, update: admins, delete: admins },
  admin: { group: MENU.shop, useAsTitle: 'code' },
  fields: [
    { name: 'code', type: 'text', required: true, unique: true },
    { name: 'percentOff', type: 'number' },
    amountField({
      name: 'amountOff',
      label: 'Amount off',
      range: [1, 1_000_000],
      optional: true,
      help: 'Taken off the whole order.',
    }),
    { name: 'startsOn', type: 'text' },
    { name: 'endsOn', type: 'text' },
    { name: 'maxUses', type: 'number' },
    { name: 'firstOrderOnly', type: 'checkbox', defaultValue: false },
    { name: 'packages', type: 'relationship', relationTo: 'packages', hasMany: true },
    { name: 'active', type: 'checkbox', defaultValue: true },
  ],
}
