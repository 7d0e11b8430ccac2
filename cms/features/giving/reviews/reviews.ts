import type {
  Access,
  CollectionAfterChangeHook,
  CollectionBeforeChangeHook,
  CollectionConfig,
} from 'payload'
import { serverWrittenField } from '../../../access/ownership.ts'
import { admins, editors, nobody } from '../../../access/rules.ts'
import { RATINGS, REVIEW_STATUS_LABELS } from '../../../domain/site/review.ts'
import type { Review } from '../../../payload-types.ts'
import { MENU, selectOptions } from '../../platform/cms-fields/menu.ts'
import { raiseContentVersion } from '../../platform/publishing/content-version.ts'
import { fictionalField } from '../../platform/publishing/fictional-field.ts'
import { acceptNames, optionField } from '../../site/song-options/option-field.ts'
import { minimumRating } from './public-reviews.ts'

const editorsOrPublic: Access = async ({ req }) =>
  editors({ req }) || {
    approved: { equals: true },
    rating: { greater_than_equal: await minimumRating(req) },
  }

/** `approved` and `status` tell one fact, and a caller may set either. */
const alignVerdict: CollectionBeforeChangeHook<Review> = ({ data, originalDoc }) => {
  const changed = <Key extends keyof Review>(key: Key, initial: Review[Key]): boolean =>
    data[key] !== undefined && data[key] !== (originalDoc?.[key] ?? initial)
  let status = data.status ?? originalDoc?.status ?? 'waiting'
  if (changed('approved', false) && !changed('status', 'waiting')) {
    status = data.approved ? 'approved' : 'rejected'
  }
  return { ...data, status, approved: status === 'approved' }
}

const republishIfCounted: CollectionAfterChangeHook<Review> = async ({ doc, previousDoc, req }) => {
  if (doc.approved || previousDoc.approved) await raiseContentVersion(req)
}

/** Nobody rewords a review: what the customer sent cannot be changed through the API or the CMS. */
const asSent = { access: serverWrittenField, admin: { disableBulkEdit: true } }
const privateLink = {
  access: { ...serverWrittenField, read: admins },
  admin: { position: 'sidebar', disableBulkEdit: true },
} as const

export const Reviews: CollectionConfig = {
  slug: 'reviews',
  defaultSort: '-createdAt',
  lockDocuments: false,
  access: { read: editorsOrPublic, create: nobody, update: editors, delete: admins },
  admin: {
    group: MENU.inbox,
    description: 'A review appears on the site once you approve it. Its words cannot be changed.',
    useAsTitle: 'customerName',
    listSearchableFields: ['customerName', 'comment'],
    defaultColumns: ['customerName', 'rating', 'comment', 'artist', 'createdAt', 'status'],
    pagination: { defaultLimit: 25 },
    components: { beforeListTable: ['/features/giving/reviews/ReviewQueue.tsx#ReviewQueue'] },
  },
  hooks: {
    beforeOperation: [acceptNames({ occasion: 'occasions' })],
    beforeChange: [alignVerdict],
    afterChange: [republishIfCounted],
    afterDelete: [({ req }) => raiseContentVersion(req)],
  },
  fields: [
    { name: 'customerName', label: 'Name', type: 'text', required: true, ...asSent },
    { name: 'rating', label: 'Stars', type: 'number', required: true, ...RATINGS, ...asSent },
    {
      name: 'comment',
      type: 'textarea',
      required: true,
      ...asSent,
      admin: {
        ...asSent.admin,
        components: { Cell: '/features/giving/reviews/ReviewCells.tsx#CommentCell' },
      },
    },
    // It is the order's, and stays whatever has become of that occasion.
    optionField('occasion', 'occasions', { ...asSent, validate: (): true => true }),
    { name: 'artist', type: 'relationship', relationTo: 'artists', ...asSent },
    {
      name: 'status',
      label: 'Decision',
      type: 'select',
      defaultValue: 'waiting',
      index: true,
      options: selectOptions(REVIEW_STATUS_LABELS),
      admin: {
        position: 'sidebar',
        isClearable: false,
        components: { Cell: '/features/giving/reviews/ReviewCells.tsx#DecisionCell' },
      },
    },
    { name: 'approved', type: 'checkbox', defaultValue: false, admin: { disabled: true } },
    { name: 'order', type: 'relationship', relationTo: 'orders', unique: true, ...privateLink },
    { name: 'user', label: 'Customer', type: 'relationship', relationTo: 'users', ...privateLink },
    fictionalField,
  ],
}
