import type { CollectionConfig } from 'payload'
import { serverWritten } from '../../../access/ownership.ts'
import { nobody } from '../../../access/rules.ts'
import { uploadOptions } from '../../platform/uploads/upload-endpoints.ts'

/** Seen only through the order's sharing panel and its open gift page. */
export const GiftPhotos: CollectionConfig = {
  slug: 'gift-photos',
  access: { read: nobody, ...serverWritten },
  admin: { hidden: true },
  lockDocuments: false,
  upload: uploadOptions('gift-photos'),
  fields: [
    { name: 'order', type: 'relationship', relationTo: 'orders', required: true, unique: true },
  ],
}
