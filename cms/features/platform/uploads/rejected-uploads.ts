import { lt } from '@payloadcms/db-postgres/drizzle'
import type { CollectionConfig, PayloadRequest } from 'payload'
import { serverWritten } from '../../../access/ownership.ts'
import { admins } from '../../../access/rules.ts'
import { database } from '../../../adapters/database.ts'
import { rejected_uploads } from '../../../db-schema.ts'
import type { IncomingFile } from './receive-form.ts'

/** Shown on the security dashboard. */
export const RejectedUploads: CollectionConfig = {
  slug: 'rejected-uploads',
  access: { read: admins, ...serverWritten },
  admin: { hidden: true },
  lockDocuments: false,
  fields: [
    { name: 'fileName', type: 'text' },
    { name: 'mimeType', type: 'text' },
    { name: 'fileSize', type: 'number', required: true },
    { name: 'validationErrors', type: 'text', hasMany: true, required: true },
  ],
}

export async function recordRejectedUpload(
  req: PayloadRequest,
  file: IncomingFile,
  reasons: string[],
): Promise<void> {
  await req.payload.create({
    collection: 'rejected-uploads',
    data: {
      fileName: file.name,
      mimeType: file.declaredType.slice(0, 100),
      fileSize: file.size,
      validationErrors: reasons,
    },
    req,
  })
}

export async function pruneRejectedUploads(req: PayloadRequest, before: Date): Promise<void> {
  await database(req)
    .delete(rejected_uploads)
    .where(lt(rejected_uploads.createdAt, before.toISOString()))
}
