import type { CollectionConfig } from 'payload'
import { serverWritten } from '../../../access/ownership.ts'
import { admins } from '../../../access/rules.ts'
import { MENU } from '../cms-fields/menu.ts'

/** Text only, with no relations, so that deleting an account or an order changes no record. */
export const AuditRecords: CollectionConfig = {
  slug: 'audit-records',
  labels: { singular: 'Audit record', plural: 'Audit log' },
  access: { read: admins, ...serverWritten },
  admin: {
    group: MENU.records,
    useAsTitle: 'summary',
    defaultColumns: ['summary', 'actor', 'createdAt'],
    listSearchableFields: ['summary', 'actor'],
    description:
      'What staff have done with money, roles and songs. Nobody can change or remove a record.',
  },
  lockDocuments: false,
  fields: [
    { name: 'summary', label: 'What happened', type: 'text', required: true },
    { name: 'actor', label: 'Who', type: 'text', required: true },
    { name: 'ipAddress', label: 'From address', type: 'text' },
    { name: 'action', type: 'text', required: true, index: true, admin: { hidden: true } },
  ],
}
