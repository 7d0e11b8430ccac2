import type { CollectionConfig } from 'payload'
import { serverWrittenField } from '../../../access/ownership.ts'
import { admins, nobody, supportDesk } from '../../../access/rules.ts'
import { CONTACT_SUBJECT_LABELS } from '../../../domain/site/contact-message.ts'
import { MENU, selectOptions } from '../../platform/cms-fields/menu.ts'

// The sheet shows these, so they are only columns and filters of the list.
const asSent = {
  required: true,
  access: serverWrittenField,
  admin: { hidden: true, disableBulkEdit: true },
}

export const contactMessages: CollectionConfig = {
  slug: 'contact-messages',
  labels: { singular: 'Contact message', plural: 'Contact messages' },
  defaultSort: '-createdAt',
  lockDocuments: false,
  access: { read: supportDesk, create: nobody, update: supportDesk, delete: admins },
  admin: {
    group: MENU.inbox,
    description: 'What people send with Contact Us. Admins and support also get each by mail.',
    useAsTitle: 'fullName',
    listSearchableFields: ['fullName', 'email', 'message'],
    defaultColumns: ['fullName', 'subject', 'message', 'createdAt', 'answered'],
    components: { edit: { SaveButton: '/features/site/pages/NoButton.tsx#NoButton' } },
  },
  fields: [
    {
      name: 'sheet',
      type: 'ui',
      admin: {
        disableListColumn: true,
        disableBulkEdit: true,
        components: { Field: '/features/desks/customers/cms/ContactSheet.tsx#ContactSheet' },
      },
    },
    { name: 'fullName', label: 'Name', type: 'text', ...asSent },
    { name: 'email', type: 'text', index: true, ...asSent },
    { name: 'phone', type: 'text', ...asSent },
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
        // The sheet has its own button. This box is for marking many in the list.
        condition: ({ createdAt }) => !createdAt,
        components: { Cell: '/features/site/contact/AnsweredCell.tsx#AnsweredCell' },
      },
    },
  ],
}
