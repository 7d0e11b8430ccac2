import type { CollectionConfig } from 'payload'
import { serverWrittenField } from '../../../access/ownership.ts'
import { admins, nobody } from '../../../access/rules.ts'
import { CONTACT_SUBJECT_LABELS } from '../../../domain/site/contact-message.ts'
import { MENU, selectOptions } from '../../platform/cms-fields/menu.ts'

const asSent = { required: true, access: serverWrittenField, admin: { disableBulkEdit: true } }

export const contactMessages: CollectionConfig = {
  slug: 'contact-messages',
  labels: { singular: 'Contact message', plural: 'Contact messages' },
  defaultSort: '-createdAt',
  lockDocuments: false,
  access: { read: admins, create: nobody, update: admins, delete: admins },
  admin: {
    group: MENU.inbox,
    description: 'Each is also mailed to every admin. Reply to that mail, then mark it answered.',
    useAsTitle: 'fullName',
    listSearchableFields: ['fullName', 'email', 'message'],
    defaultColumns: ['fullName', 'subject', 'message', 'createdAt', 'answered'],
  },
  fields: [
    {
      type: 'row',
      fields: [
        { name: 'fullName', label: 'Name', type: 'text', ...asSent },
        { name: 'email', type: 'text', index: true, ...asSent },
        { name: 'phone', type: 'text', ...asSent },
      ],
    },
    { name: 'subject', type: 'select', options: selectOptions(CONTACT_SUBJECT_LABELS), ...asSent },
    { name: 'message', type: 'textarea', ...asSent },
    // Whoever was logged in as it was sent. The address above is only what they typed.
    {
      name: 'sender',
      type: 'relationship',
      relationTo: 'users',
      access: serverWrittenField,
      admin: { hidden: true, disableListColumn: true, disableListFilter: true },
    },
    {
      name: 'answered',
      type: 'checkbox',
      defaultValue: false,
      index: true,
      admin: {
        position: 'sidebar',
        components: { Cell: '/features/site/contact/AnsweredCell.tsx#AnsweredCell' },
      },
    },
  ],
}
