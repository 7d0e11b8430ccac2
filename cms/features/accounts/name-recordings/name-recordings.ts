import type { CollectionConfig, Field } from 'payload'
import { serverWritten } from '../../../access/ownership.ts'
import { admins } from '../../../access/rules.ts'
import { uploadOptions } from '../../platform/uploads/upload-endpoints.ts'

/** What a player needs to know of a recorded voice. */
export function recordingFields(): Field[] {
  return [
    { name: 'seconds', type: 'number', required: true },
    {
      name: 'peaks',
      type: 'json',
      required: true,
      typescriptSchema: [() => ({ tsType: 'number[]' })],
    },
  ]
}

/** A name said aloud, as an MP3. A draft or an order points at it with `wishes.recordingId`. */
export const NameRecordings: CollectionConfig = {
  slug: 'name-recordings',
  access: { read: admins, ...serverWritten },
  admin: { hidden: true },
  lockDocuments: false,
  upload: uploadOptions('name-recordings'),
  fields: [
    // Empty from a visitor's recording until their sign-up.
    { name: 'user', type: 'relationship', relationTo: 'users', index: true },
    ...recordingFields(),
  ],
}
