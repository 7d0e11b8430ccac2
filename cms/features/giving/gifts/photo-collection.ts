import type { CollectionConfig, ImageSize } from 'payload'
import { serverWritten } from '../../../access/ownership.ts'
import { nobody } from '../../../access/rules.ts'
import { uploadOptions } from '../../platform/uploads/upload-endpoints.ts'

/** The longest side of each size. The photo's own file is the one for a TV. */
export const PHOTO_SIDES = { small: 640, phone: 1200, tv: 1920 }
export type PhotoSize = keyof typeof PHOTO_SIDES

/** Payload leaves out a size that is larger than the photo. */
const imageSizes = (['small', 'phone'] as const).map((name): ImageSize => ({
  name,
  width: PHOTO_SIDES[name],
  height: PHOTO_SIDES[name],
  fit: 'inside',
  formatOptions: { format: 'webp', options: { quality: 78 } },
}))

/** Seen only through the order's sharing panel and its open gift page. */
export const GiftPhotos: CollectionConfig = {
  slug: 'gift-photos',
  access: { read: nobody, ...serverWritten },
  admin: { hidden: true },
  lockDocuments: false,
  upload: { ...uploadOptions('gift-photos'), imageSizes },
  fields: [
    { name: 'order', type: 'relationship', relationTo: 'orders', required: true, index: true },
    // The lowest comes first. A removal leaves a gap.
    { name: 'position', type: 'number', required: true, defaultValue: 0 },
  ],
}
