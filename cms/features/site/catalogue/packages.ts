import { and, eq, ne } from '@payloadcms/db-postgres/drizzle'
import type { CollectionAfterChangeHook, CollectionBeforeChangeHook, PayloadRequest } from 'payload'
import { admins, anyone } from '../../../access/rules.ts'
import { database } from '../../../adapters/database.ts'
import { packages } from '../../../db-schema.ts'
import { Refusal } from '../../../http/refusal.ts'
import { lockName } from '../../../http/transaction.ts'
import type { Package } from '../../../payload-types.ts'
import { hiddenFromEditors, MENU } from '../../platform/cms-fields/menu.ts'
import { textListField } from '../../platform/cms-fields/text-list-field.ts'
import { wholeNumberField } from '../../platform/cms-fields/whole-number-field.ts'
import { shownOnSite, viewOnSite } from '../../platform/publishing/shown-on-site.ts'
import { productFields, rangeField } from './product-fields.ts'
import { productKeyField } from './product-key.ts'
import { refuseIfNeeded } from './refuse-if-needed.ts'
import { syncCatalogueLater } from './sync-catalogue.ts'

const MAX_PACKAGES = 50

async function requireAnother(req: PayloadRequest, id: string): Promise<void> {
  await lockName(req, 'packages')
  const where = { id: { not_equals: id }, active: { equals: true } }
  if ((await req.payload.count({ collection: 'packages', where, req })).totalDocs > 0) return
  throw new Refusal(409, 'At least one package must stay on sale.')
}

const keepWithinLimits: CollectionBeforeChangeHook<Package> = async ({
  data,
  originalDoc,
  req,
}) => {
  await lockName(req, 'packages')
  if (originalDoc?.id && !data.active) await requireAnother(req, originalDoc.id)
  if (!originalDoc?.id && (await database(req).$count(packages)) >= MAX_PACKAGES)
    throw new Refusal(409, `The shop has room for ${MAX_PACKAGES} packages. Change or delete one.`)
  return data
}

const featureOnlyOne: CollectionAfterChangeHook<Package> = async ({ doc, req }) => {
  if (!doc.featured) return
  // Not through Payload, whose hooks would audit and publish each of these as a change of its own.
  await database(req)
    .update(packages)
    .set({ featured: false })
    .where(and(ne(packages.id, doc.id), eq(packages.featured, true)))
}

export const Packages = shownOnSite({
  slug: 'packages',
  orderable: true,
  disableBulkEdit: true,
  access: { read: anyone, create: admins, update: admins, delete: admins },
  admin: {
    group: MENU.shop,
    hidden: hiddenFromEditors,
    description:
      'Every page takes its prices, delivery times and revisions from here. The pages are made for 1 to 5 packages on sale.',
    useAsTitle: 'name',
    defaultColumns: ['name', 'price', 'featured', 'active'],
    preview: () => '/#pricing',
    components: { edit: viewOnSite },
  },
  hooks: {
    beforeChange: [keepWithinLimits],
    afterChange: [featureOnlyOne, syncCatalogueLater],
    beforeDelete: [refuseIfNeeded, ({ id, req }) => requireAnother(req, String(id))],
  },
  fields: [
    productKeyField('package'),
    ...productFields(),
    {
      name: 'featured',
      label: 'Most Popular',
      type: 'checkbox',
      admin: {
        position: 'sidebar',
        description: 'Highlights this package and preselects it. Only one can have it.',
        components: { Cell: '/features/platform/cms-fields/YesNoCell.tsx#YesNoCell' },
      },
    },
    wholeNumberField({
      name: 'revisions',
      label: 'Revisions',
      range: [0, 100],
      optional: true,
      help: 'Leave it empty for unlimited revisions.',
    }),
    { name: 'includesCd', label: 'Includes a CD, sent by post', type: 'checkbox' },
    { name: 'prioritySupport', label: 'Includes priority support', type: 'checkbox' },
    textListField({
      name: 'features',
      label: 'Other selling points',
      help: 'The pricing card lists length, delivery and revisions by itself.',
      count: 8,
      characters: 80,
    }),
    rangeField({ name: 'deliveryDays', label: 'Delivery in calendar days', most: 90 }),
    rangeField({ name: 'songMinutes', label: 'Song length in minutes', most: 20 }),
  ],
})
