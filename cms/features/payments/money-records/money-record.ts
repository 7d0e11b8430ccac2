import { eq } from '@payloadcms/db-postgres/drizzle'
import type { CollectionConfig, Field, FieldHook } from 'payload'
import { serverWritten } from '../../../access/ownership.ts'
import { admins } from '../../../access/rules.ts'
import { database } from '../../../adapters/database.ts'
import { orders } from '../../../db-schema.ts'
import { idOf } from '../../../domain/values/id-of.ts'
import { formatMoney } from '../../../domain/values/money.ts'
import { MENU } from '../../platform/cms-fields/menu.ts'

export const HIDDEN = { hidden: true, disableListColumn: true, disableListFilter: true }

interface MoneyRecord extends Pick<CollectionConfig, 'slug' | 'labels' | 'fields'> {
  description: string
  columns: string[]
}

/** A payment has its own currency, and a refund or a dispute has its order's. */
const writeAmount: FieldHook = async ({ req, siblingData: { amount, currency, order } }) => {
  const [found] =
    currency || !order
      ? []
      : await database(req)
          .select({ currency: orders.currency })
          .from(orders)
          .where(eq(orders.id, idOf(order)))
  return formatMoney(Number(amount), currency ?? found?.currency)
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
      hooks: { afterRead: [writeAmount] },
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
