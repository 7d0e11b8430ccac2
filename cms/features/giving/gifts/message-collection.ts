import type { CollectionConfig } from 'payload'
import { serverWritten } from '../../../access/ownership.ts'
import { nobody } from '../../../access/rules.ts'
import { recordingFields } from '../../accounts/name-recordings/name-recordings.ts'
import { uploadOptions } from '../../platform/uploads/upload-endpoints.ts'

/** The giver's voice as an MP3. Heard only through the sharing panel and the open gift page. */
export const GiftMessages: CollectionConfig = {
  slug: 'gift-messages',
  access: { read: nobody, ...serverWritten },
  admin: { hidden: true },
  lockDocuments: false,
  upload: uploadOptions('gift-messages'),
  fields: [
    { name: 'order', type: 'relationship', relationTo: 'orders', required: true, unique: true },
    ...recordingFields(),
  ],
}
