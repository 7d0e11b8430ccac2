import type { CollectionConfig } from 'payload'
import { serverWritten } from '../../../access/ownership.ts'
import { admins } from '../../../access/rules.ts'
import { ENTRY_LABELS } from '../../../domain/making/earnings.ts'
import { DEFAULT_CURRENCY } from '../../../domain/values/currencies.ts'
import { MENU, selectOptions } from '../../platform/cms-fields/menu.ts'

/** The ledger. Lines are only ever added, and an artist's balance is the sum of theirs. */
export const Earnings: CollectionConfig = {
  slug: 'earnings',
  labels: { singular: 'Ledger line', plural: 'Earnings and payouts' },
  typescript: { interface: 'Earning' },
  access: { read: admins, ...serverWritten },
  admin: {
    group: MENU.orders,
    useAsTitle: 'kind',
    defaultColumns: ['createdAt', 'artist', 'kind', 'amount', 'order', 'reference'],
    listSearchableFields: ['reference'],
    description:
      'The shop sends no money to artists. Pay them all in one run, or pay one yourself and record it here.',
    components: { beforeListTable: ['/features/making/earnings/cms/Balances.tsx#Balances'] },
  },
  defaultSort: '-createdAt',
  lockDocuments: false,
  fields: [
    { name: 'artist', type: 'relationship', relationTo: 'artists', required: true, index: true },
    { name: 'kind', type: 'select', required: true, options: selectOptions(ENTRY_LABELS) },
    // In cents. A payout is below zero.
    {
      name: 'amount',
      type: 'number',
      required: true,
      admin: {
        hidden: true,
        disableListColumn: false,
        disableListFilter: true,
        components: { Cell: '/features/platform/cms-fields/MoneyCell.tsx#MoneyCell' },
      },
    },
    {
      name: 'currency',
      type: 'text',
      required: true,
      defaultValue: DEFAULT_CURRENCY,
      admin: { hidden: true },
    },
    { name: 'order', type: 'relationship', relationTo: 'orders', index: true },
    // The tip or later addition that the line is for. The lines of the song's own share name none.
    { name: 'checkout', type: 'relationship', relationTo: 'checkouts', admin: { disabled: true } },
    { name: 'reference', type: 'text' },
    // The same click, sent twice, records one payout.
    { name: 'requestId', type: 'text', unique: true, admin: { disabled: true } },
  ],
}
