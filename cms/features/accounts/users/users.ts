import type { CollectionConfig } from 'payload'
import { adminsOrOwner, serverWrittenField } from '../../../access/ownership.ts'
import { admins, nobody, staff } from '../../../access/rules.ts'
import { ROLE_LABELS } from '../../../domain/accounts/roles.ts'
import { emailField } from '../../platform/cms-fields/email-field.ts'
import { hiddenFromEditors, MENU, selectOptions } from '../../platform/cms-fields/menu.ts'
import { TOKEN_MS } from '../login/logins.ts'
import { loginStrategy } from '../login/strategy.ts'
import { mayReadAccount } from './customers.ts'
import { eraseAccount } from './erase-account.ts'
import { checkProfile, lockAndCheck } from './guard-changes.ts'
import { afterRoleChange } from './roles.ts'

export const Users: CollectionConfig = {
  slug: 'users',
  // Payload's own login keeps passwords, sessions and counters on this row, and loses parallel
  // changes to them. Ours keeps each in a table of its own.
  auth: {
    disableLocalStrategy: true,
    strategies: [loginStrategy],
    tokenExpiration: TOKEN_MS / 1000,
    depth: 0,
  },
  access: {
    admin: staff,
    create: admins,
    read: mayReadAccount,
    update: adminsOrOwner('id'),
    delete: admins,
    unlock: admins,
  },
  admin: {
    group: MENU.shop,
    useAsTitle: 'email',
    defaultColumns: ['email', 'fullName', 'role', 'confirmed', 'createdAt'],
    listSearchableFields: ['email', 'fullName'],
    description:
      'Everyone with an account. To invite an admin, an editor, someone for support or an artist, create a user: they get a mail and choose their own password.',
    hidden: hiddenFromEditors,
  },
  defaultSort: '-createdAt',
  disableBulkDelete: true,
  disableBulkEdit: true,
  lockDocuments: false,
  hooks: {
    beforeOperation: [lockAndCheck],
    beforeValidate: [checkProfile],
    afterChange: [afterRoleChange],
    beforeDelete: [eraseAccount],
  },
  fields: [
    { name: 'email', ...emailField, required: true, unique: true, access: { update: nobody } },
    { name: 'fullName', label: 'Full name', type: 'text', required: true },
    {
      name: 'role',
      type: 'select',
      required: true,
      index: true,
      defaultValue: 'customer',
      options: selectOptions(ROLE_LABELS),
      access: { update: admins },
      admin: {
        isClearable: false,
        description:
          'Editors look after content, samples and reviews. Support looks after orders and customers, but moves no money. Admins can do everything. All three need an authenticator app.',
      },
    },
    {
      name: 'artist',
      label: 'Artist profile',
      type: 'relationship',
      relationTo: 'artists',
      unique: true,
      access: { update: admins },
      admin: {
        condition: ({ role }) => role === 'artist',
        description: 'The public profile that this person works as.',
      },
    },
    {
      name: 'confirmed',
      label: 'Email confirmed',
      type: 'checkbox',
      defaultValue: false,
      access: serverWrittenField,
      admin: {
        condition: ({ createdAt }) => Boolean(createdAt),
        components: { Cell: '/features/platform/cms-fields/YesNoCell.tsx#YesNoCell' },
      },
    },
    {
      name: 'actions',
      type: 'ui',
      admin: {
        disableListColumn: true,
        components: { Field: '/features/accounts/users/AccountActions.tsx#AccountActions' },
      },
    },
  ],
}
