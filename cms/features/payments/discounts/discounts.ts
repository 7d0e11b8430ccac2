import type { CollectionConfig, PayloadRequest } from 'payload'
import { admins } from '../../../access/rules.ts'
import { queueJob } from '../../../adapters/job-queue.ts'
import { MENU } from '../../platform/cms-fields/menu.ts'
import { discountFields } from './discount-fields.ts'

async function closeOutdatedPages({ req }: { req: PayloadRequest }): Promise<void> {
  await queueJob(req, 'close-outdated-checkouts', {})
}

export const Discounts: CollectionConfig = {
  slug: 'discounts',
  labels: { singular: 'Discount code', plural: 'Discount codes' },
  access: { read: admins, create: admins, update: admins, delete: admins },
  disableBulkEdit: true,
  disableDuplicate: true,
  defaultSort: '-createdAt',
  admin: {
    group: MENU.shop,
    description:
      "Customers type a code in the order form, or bring it in a link. An order takes one code: one from here, or one from Stripe's dashboard on the payment page.",
    useAsTitle: 'code',
    listSearchableFields: ['code'],
    defaultColumns: ['code', 'size', 'active', 'uses', 'endsOn'],
  },
  hooks: { afterChange: [closeOutdatedPages], afterDelete: [closeOutdatedPages] },
  fields: discountFields,
}
