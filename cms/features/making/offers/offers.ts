import type { CollectionConfig } from 'payload'
import { serverWritten } from '../../../access/ownership.ts'
import { admins } from '../../../access/rules.ts'
import { OFFER_STATE_LABELS } from '../../../domain/making/offer.ts'
import { selectOptions } from '../../platform/cms-fields/menu.ts'

/** Every artist that an order has been with. Artists see theirs through the studio. */
export const Offers: CollectionConfig = {
  slug: 'offers',
  access: { read: admins, ...serverWritten },
  admin: { hidden: true },
  defaultSort: 'createdAt',
  lockDocuments: false,
  fields: [
    { name: 'order', type: 'relationship', relationTo: 'orders', required: true, index: true },
    { name: 'artist', type: 'relationship', relationTo: 'artists', required: true, index: true },
    { name: 'origin', type: 'select', required: true, options: ['chosen', 'matched', 'assigned'] },
    { name: 'state', type: 'select', required: true, options: selectOptions(OFFER_STATE_LABELS) },
    // In percent. Empty where it is the order's usual share.
    { name: 'share', type: 'number' },
    // Empty for an artist without a login: an admin answers for them.
    { name: 'expiresAt', type: 'date' },
  ],
}
