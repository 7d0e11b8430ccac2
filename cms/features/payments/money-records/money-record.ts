import type { CollectionConfig, Field } from 'payload'
import { serverWritten } from '../../../access/ownership.ts'
import { admins } from '../../../access/rules.ts'
import { formatMoney } from '../../../domain/values/money.ts'
import { MENU } from '../../platform/cms-fields/menu.ts'

export const HIDDEN = { hidden: true, disableListColumn: true, disableListFilter: true }

interface MoneyRecord extends Pick<CollectionConfig, 'slug' | 'labels' | 'fields'> {
  description: string
  columns: string[]
}

/** A collection that admins read and only the server writes: an amount that belongs to an order. */
export function moneyRecord({
  description,
  columns,
  fields,
  ...names
}: MoneyRecord): CollectionConfig {
  const shared: Field[] = [
    { name: 'amount', type: 'number', required: true, admin: HIDDEN },
    {
      name: 'dollars',
      label: 'Amount',
      type: 'text',
      virtual: true,
      hooks: { afterRead: [({ siblingData }) => formatMoney(Number(siblingData.amount))] },
    },
    {
      name: 'orderNumber',
      label: 'Order number',
      type: 'text',
      virtual: 'order.number',
      admin: HIDDEN,
    },
    { name: 'order', type: 'relationship', relationTo: 'orders', required: true, index: true },
  ]
  return {
    ...names,
    access: { read: admins, ...serverWritten },
    admin: {
      group: MENU.records,
      description,
      useAsTitle: 'orderNumber',
      defaultColumns: ['dollars', 'order', ...columns, 'createdAt'],
    },
    defaultSort: '-createdAt',
    lockDocuments: false,
    fields: [...shared, ...fields],
  }
}
