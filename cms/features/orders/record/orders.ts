import type { CollectionBeforeOperationHook, CollectionConfig } from 'payload'
import * as z from 'zod/mini'
import { supportDeskOrOwner } from '../../../access/ownership.ts'
import { nobody, supportDesk } from '../../../access/rules.ts'
import { orders } from '../../../db-schema.ts'
import { seenSchema } from '../../../domain/values/seen.ts'
import { isId, parseInput } from '../../../http/endpoint.ts'
import { Refusal } from '../../../http/refusal.ts'
import { refuseStale } from '../../../http/refuse-stale.ts'
import { lockRow } from '../../../http/transaction.ts'
import { hiddenFromEditors, MENU } from '../../platform/cms-fields/menu.ts'
import { acceptNames } from '../../site/song-options/option-field.ts'
import { orderFields } from './order-fields.ts'
import { readOrder } from './order-store.ts'
import { refuseTypedChanges } from './refuse-typed-changes.ts'

/** Payload's update rewrites the whole row: unlocked, saving a note could undo a payment. */
const lockBeforeUpdate: CollectionBeforeOperationHook = async ({ args, operation, req }) => {
  if (operation !== 'update') return args
  if (!('id' in args)) throw new Refusal(403, 'Orders can be changed only one at a time.')
  if (isId(args.id)) await lockRow(req, orders, args.id)
  return args
}

const refuseStaleNotes: CollectionBeforeOperationHook = async ({ args, operation, req }) => {
  if (operation !== 'update' || !('id' in args) || !isId(args.id) || !supportDesk({ req })) return
  const { seen, ...wanted } = parseInput(z.looseObject({ seen: seenSchema }), args.data ?? {})
  if (seen) refuseStale(seen, { notes: (await readOrder(req, args.id)).notes }, { wanted })
}

export const Orders: CollectionConfig = {
  slug: 'orders',
  access: { read: supportDeskOrOwner('user'), create: nobody, update: supportDesk, delete: nobody },
  admin: {
    group: MENU.orders,
    hidden: hiddenFromEditors,
    useAsTitle: 'number',
    defaultColumns: [
      'number',
      'status',
      'recipientName',
      'user',
      'totalPrice',
      'dueAt',
      'createdAt',
    ],
    listSearchableFields: ['number', 'recipientName'],
    components: {
      beforeListTable: ['/features/desks/order-desk/cms/OrderListLinks.tsx#OrderListLinks'],
      edit: { SaveButton: '/features/site/pages/NoButton.tsx#NoButton' },
    },
  },
  defaultSort: '-createdAt',
  disableBulkEdit: true,
  lockDocuments: false,
  hooks: {
    beforeOperation: [
      acceptNames({ occasion: 'occasions', genre: 'genres' }),
      lockBeforeUpdate,
      refuseTypedChanges,
      refuseStaleNotes,
    ],
  },
  fields: orderFields,
}
