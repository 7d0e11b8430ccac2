import type { CollectionConfig } from 'payload'
import { adminsOrOwner } from '../../access/ownership.ts'
import { admins, nobody, staff } from '../../access/rules.ts'
import { ROLE_LABELS } from '../../domain/roles.ts'
import { MENU, selectOptions } from '../../http/cms-fields.ts'
import type { Feature } from '../../http/feature.ts'

const Users: CollectionConfig = {
  slug: 'users',
  auth: { verify: true, depth: 0 },
  access: {
    admin: staff,
    create: nobody,
    read: adminsOrOwner('id'),
    update: admins,
    delete: nobody,
    unlock: admins,
  },
  admin: { group: MENU.shop, useAsTitle: 'email' },
  fields: [
    { name: 'fullName', type: 'text', required: true, maxLength: 100 },
    {
      name: 'role',
      type: 'select',
      required: true,
      defaultValue: 'customer',
      options: selectOptions(ROLE_LABELS),
    },
  ],
}

export const usersFeature: Feature = { collections: [Users] }
