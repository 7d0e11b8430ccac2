import type { CollectionConfig } from 'payload'
import { serverWrittenField } from '../../../access/ownership.ts'
import { admins, nobody } from '../../../access/rules.ts'
import type { Feature } from '../../../http/feature.ts'
import { MENU } from '../../platform/cms-fields/menu.ts'
import { HIDDEN } from '../money-records/money-record.ts'

/** Trouble with Stripe that belongs to no order of the shop's, and so has no ticket to stand on. */
const PaymentProblems: CollectionConfig = {
  slug: 'payment-problems',
  labels: { singular: 'Payment problem', plural: 'Payment problems' },
  access: { read: admins, create: nobody, update: admins, delete: nobody },
  admin: {
    group: MENU.records,
    description:
      'Trouble between the shop and Stripe that needs a person. Each stays on the morning page until it is marked as resolved.',
    useAsTitle: 'summary',
    defaultColumns: ['summary', 'advice', 'resolved', 'updatedAt'],
  },
  defaultSort: '-updatedAt',
  lockDocuments: false,
  fields: [
    { name: 'summary', label: 'Problem', type: 'text', required: true, access: serverWrittenField },
    {
      name: 'advice',
      label: 'What to do',
      type: 'textarea',
      required: true,
      access: serverWrittenField,
    },
    {
      name: 'resolved',
      type: 'checkbox',
      defaultValue: false,
      admin: { components: { Cell: '/features/platform/cms-fields/YesNoCell.tsx#YesNoCell' } },
    },
    {
      name: 'key',
      type: 'text',
      required: true,
      unique: true,
      access: serverWrittenField,
      admin: HIDDEN,
    },
  ],
}

export const paymentProblemsFeature: Feature = { collections: [PaymentProblems] }
