import type { CollectionConfig } from 'payload'
import { serverWritten } from '../../../access/ownership.ts'
import { admins, nobody } from '../../../access/rules.ts'
import { MAIL_STATUS_LABELS } from '../../../domain/values/mail-status.ts'
import { MENU, selectOptions } from '../cms-fields/menu.ts'

/** The outbox. A mail is saved with the change that causes it, and sent after the commit. */
export const Mails: CollectionConfig = {
  slug: 'mails',
  labels: { singular: 'Mail', plural: 'Mail log' },
  access: { read: admins, ...serverWritten },
  admin: {
    group: MENU.records,
    useAsTitle: 'subject',
    defaultColumns: ['subject', 'to', 'status', 'createdAt'],
    listSearchableFields: ['subject', 'to'],
    description:
      'Every mail that the shop sends. While the mail server is down or refuses them, mails wait here and are tried again for two days.',
    components: { beforeListTable: ['/features/platform/mail/SendAgain.tsx#SendAllAgain'] },
  },
  lockDocuments: false,
  fields: [
    { name: 'to', type: 'text', required: true, index: true },
    { name: 'subject', type: 'text', required: true },
    {
      name: 'status',
      type: 'select',
      required: true,
      index: true,
      defaultValue: 'queued',
      options: selectOptions(MAIL_STATUS_LABELS),
    },
    { name: 'problem', type: 'text', admin: { condition: (mail) => Boolean(mail.problem) } },
    {
      name: 'sendAgain',
      type: 'ui',
      admin: {
        disableListColumn: true,
        components: { Field: '/features/platform/mail/SendAgain.tsx#SendAgain' },
      },
    },
    { name: 'order', type: 'relationship', relationTo: 'orders', index: true },
    { name: 'sentAt', type: 'date', admin: { date: { pickerAppearance: 'dayAndTime' } } },
    { name: 'kind', type: 'text', required: true, admin: { hidden: true } },
    { name: 'replyTo', type: 'text', admin: { hidden: true } },
    // The `MailContent`. It may hold a link that logs someone in, so nobody reads it, and it goes
    // once it is sent.
    { name: 'letter', type: 'json', access: { read: nobody }, hidden: true },
  ],
}
